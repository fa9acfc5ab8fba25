// A line of moves to step through.
import { animateSlide, drawBoard, drawTile } from "maxtile-study/board.js";
import { button, make, setUsable } from "maxtile-study/dom.js";
import { showStages } from "maxtile-study/stages.js";

/**
 * @typedef {object} Frame
 * @property {string | null} move
 * @property {number[][]} rows
 * @property {number[]} merged the cells that the move made
 * @property {number[]} wins the cells that end up in the winning tile
 * @property {[number, number][]} paths
 * @property {import("maxtile-study/stages.js").Stages | null} stages
 *
 * @typedef {{finding: string, summary: string, tile: number, frames: Frame[]}} Replay
 *
 * @typedef {object} Player
 * @property {(steps: number) => void} step goes that many boards on, or back
 * @property {() => void} stop ends the playing
 * @property {(event: KeyboardEvent) => void} press steps if the key is an arrow, Home or End
 */

const PAUSE_MS = 1100;

/** @type {Record<string, number | undefined>} */
const STEP_KEYS = { ArrowLeft: -1, ArrowRight: 1, Home: -Infinity, End: Infinity };

/**
 * @param {number} tile
 * @returns {HTMLElement}
 */
function replayLegend(tile) {
  /** @type {(mark: string, meaning: string) => HTMLElement} */
  const entry = (mark, meaning) => {
    const sample = drawTile(4);
    sample.classList.add(mark);
    return make("li", "", sample, meaning);
  };
  return make("ul", "legend", entry("merged", "just merged"), entry("wins", `ends up in the ${tile}`));
}

/**
 * @param {HTMLElement} element
 * @param {Replay} replay
 * @param {{controls?: boolean, start?: number}} [options]
 * @returns {Player}
 */
export function showReplay(element, { finding, summary, tile, frames }, { controls = true, start = 0 } = {}) {
  const last = frames.length - 1;
  let shown = Math.min(start, last);
  /** @type {HTMLElement} */
  let board = make("div", "");
  /** @type {number | undefined} */
  let timer;

  const back = button("back", "← Back", () => step(-1));
  const next = button("next", "Next →", () => step(1));
  const toggle = button("play", "Play", () => (timer === undefined ? play() : stop()));
  const status = make("output", "");
  const [stagesHeading, stagesView] = [make("h3", ""), make("div", "")];
  const stage = make("div", "player", board);
  const root = make("div", "replay", stage, stagesHeading, stagesView);
  if (controls) {
    stage.prepend(make("nav", "", back, toggle, next), status);
    stage.append(replayLegend(tile));
    root.prepend(make("h2", "", finding), make("p", "summary", summary));
    root.tabIndex = 0;
    root.addEventListener("keydown", press);
  }

  /** @param {number} index */
  function show(index) {
    const { move, rows, merged, wins, paths } = frames[index];
    const before = board;
    board = drawBoard(rows, { merged, wins });
    before.replaceWith(board);
    if (index === shown + 1) animateSlide(board, before, paths);
    if (index === shown - 1) animateSlide(board, before, frames[shown].paths.map(([from, to]) => [to, from]));
    shown = index;

    status.textContent = index === 0 ? "start" : `move ${index} of ${last}: ${move}`;
    setUsable(back, index > 0);
    setUsable(next, index < last);
    setUsable(toggle, last > 0);
    const number = Math.max(index, 1);
    const stages = frames[number]?.stages;
    stagesHeading.hidden = stagesView.hidden = !stages;
    if (stages) {
      stagesHeading.textContent = `How each solver makes move ${number}, ${stages.move}`;
      showStages(stagesView, stages);
    }
  }

  /** @param {number} steps */
  function step(steps) {
    stop();
    const index = Math.min(Math.max(shown + steps, 0), last);
    if (index !== shown) show(index);
  }

  function play() {
    if (last === 0) return;
    if (shown === last) show(0);
    toggle.textContent = "Pause";
    timer = setInterval(() => {
      if (root.isConnected) show(shown + 1);
      if (!root.isConnected || shown === last) stop();
    }, PAUSE_MS);
  }

  function stop() {
    clearInterval(timer);
    timer = undefined;
    toggle.textContent = "Play";
  }

  /** @param {KeyboardEvent} event */
  function press(event) {
    const steps = STEP_KEYS[event.key];
    if (!steps || event.altKey || event.metaKey || event.defaultPrevented) return;
    event.preventDefault();
    step(steps);
  }

  element.replaceChildren(root);
  show(shown);
  return { step, stop, press };
}
