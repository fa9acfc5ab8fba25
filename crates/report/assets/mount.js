// Starts the components of a page that `--html` wrote.
import { drawBoard } from "maxtile-report/board.js";
import { showStory } from "maxtile-report/story.js";
import { showTrace } from "maxtile-report/tree.js";

/** @type {import("maxtile-report/story.js").Player[]} */
const players = [];

for (const element of document.querySelectorAll("div")) {
  const { view } = element.dataset;
  if (!view) continue;
  const data = JSON.parse(element.textContent);
  if (view === "board") element.replaceChildren(drawBoard(data));
  if (view === "story") players.push(showStory(element, data));
  if (view === "trace") showTrace(element, data);
}

// A story that has the focus takes the keys itself. Otherwise they go to the top one.
document.addEventListener("keydown", (event) => players[0]?.press(event));
