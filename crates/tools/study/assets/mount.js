// Starts the components of a page that `--html` wrote.
import { drawBoard } from "maxtile-study/board.js";
import { showReplay } from "maxtile-study/replay.js";
import { showTrace } from "maxtile-study/tree.js";

/** @type {{element: HTMLElement, player: import("maxtile-study/replay.js").Player}[]} */
const replays = [];

for (const element of document.querySelectorAll("div")) {
  const { view } = element.dataset;
  if (!view) continue;
  const data = JSON.parse(element.textContent);
  if (view === "board") element.replaceChildren(drawBoard(data));
  if (view === "replay") replays.push({ element, player: showReplay(element, data) });
  if (view === "trace") showTrace(element, data);
}

/**
 * How much of a replay's board is on the screen, from 0 to 1. If only its stages are, that counts for a little.
 * @param {HTMLElement} element
 * @returns {number}
 */
function shareOnScreen(element) {
  const [board, whole] = [element.querySelector(".player") ?? element, element].map((part) => {
    const { top, bottom, height } = part.getBoundingClientRect();
    return Math.max(Math.min(bottom, innerHeight) - Math.max(top, 0), 0) / height;
  });
  return board || whole / 100;
}

// The keys go to the replay that is most in view. Of two that are equally so, the one with the focus has them.
document.addEventListener(
  "keydown",
  (event) => {
    const claims = replays.map(({ element }) => shareOnScreen(element) * (element.matches(":focus-within") ? 1.01 : 1));
    replays[claims.indexOf(Math.max(...claims))]?.player.press(event);
  },
  { capture: true },
);
