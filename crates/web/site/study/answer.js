// The answer, and the best line that makes it.
import { showStory } from "maxtile-report/story.js";
import { byId, counted, duration, element } from "../dom.js";
import { Engine } from "../engine/client.js";

/** @import { Answer, Search } from "../engine/protocol.js" */

const engine = new Engine();
const [heading, detail, stop, line] = ["answer", "answer-detail", "study-stop", "best-line"].map((id) => byId(id));

/** @type {Answer | null} */
let solved = null;
/** @type {ReturnType<typeof showStory> | undefined} */
let player;

export function stopWatching() {
  player?.stop();
}

/** Plays the best line from its start. */
export function watch() {
  if (!solved) return;
  stopWatching();
  player = showStory(line, solved.story, { autoplay: true });
}

/**
 * @param {Search} search
 * @returns {Promise<Answer>}
 */
export async function solve(search) {
  engine.stop();
  stopWatching();
  solved = null;
  stop.hidden = true;
  line.classList.add("outdated");
  const left = counted(search.moves - search.played.length, search.played.length > 0 ? "more move" : "move");
  const answer = await engine.call("solve", search, ({ best, nodes }) => {
    stop.hidden = false;
    heading.textContent = "Solving…";
    detail.textContent = `${search.solver} has seen ${counted(nodes, "board")}. The best so far is ${best}.`;
  });
  const { tile, upper_bound, seconds } = answer;
  const isProven = tile === upper_bound;
  stop.hidden = true;
  heading.replaceChildren(isProven ? "" : "At least ", element("strong", {}, String(tile)), ` within ${left}`);
  detail.textContent = isProven
    ? `${search.solver} found it, and proved that nothing larger can be made. This browser took ${seconds < 1e-3 ? "under 1 ms" : duration(seconds)}.`
    : `${search.solver} reached this page's limit of ${duration(seconds)}, and has not ruled out ${upper_bound}. Try fewer moves, or a faster solver.`;
  solved = answer;
  line.classList.remove("outdated");
  return answer;
}

stop.addEventListener("click", () => {
  engine.stop();
  stop.hidden = true;
  heading.textContent = "Stopped";
  line.replaceChildren();
});
