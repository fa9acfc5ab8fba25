// One move as each solver makes it, side by side.
import { drawBoard } from "maxtile-report/board.js";
import { make } from "maxtile-report/dom.js";

/**
 * @typedef {object} Stage
 * @property {string} caption
 * @property {number[][] | null} board
 * @property {[number, number][]} marked
 * @property {{label: string, cells: string[]}[]} rows
 * @property {{file: string, lines: number[]}} [code] the lines that do it, from 0
 *
 * @typedef {object} Stages
 * @property {string} move
 * @property {number} side
 * @property {{name: string, colour: string, stages: Stage[]}[]} solvers
 */

/**
 * @param {Stage} stage
 * @returns {HTMLElement}
 */
export function drawStage({ caption, board, marked, rows }) {
  const item = make("div", "stage", make("p", "", caption));
  if (board) item.append(drawBoard(board, { marked: marked.map(([row, column]) => row * board.length + column) }));
  if (rows.length > 0) {
    const lines = rows.map(({ label, cells }) =>
      make("tr", "", make("th", "", label), ...cells.map((cell) => make("td", cell.startsWith("(") ? "stale" : "", cell))),
    );
    item.append(make("div", "scrolls", make("table", "working", ...lines)));
  }
  return item;
}

/**
 * @param {HTMLElement} element
 * @param {Stages} data
 */
export function showStages(element, { side, solvers }) {
  const columns = solvers.map(({ name, colour, stages }) => {
    const items = stages.map((stage) => make("li", "", drawStage(stage)));
    const column = make("div", "solver", make("h4", "", name), make("ol", "", ...items));
    column.style.setProperty("--series", colour);
    return column;
  });
  element.replaceChildren(make("div", side > 6 ? "stages wide" : "stages", ...columns));
}
