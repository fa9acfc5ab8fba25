// One move as each solver makes it, side by side.
import { drawBoard } from "maxtile-study/board.js";
import { make } from "maxtile-study/dom.js";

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
      make("tr", /^[A-D]$/.test(label) ? "lane" : "", make("th", "", label), ...cells.map((cell) => make("td", cell.startsWith("(") ? "stale" : "", cell))),
    );
    item.append(make("div", "scrolls", make("table", "working", ...lines)));
  }
  return item;
}

/**
 * On a large board a solver's stages are long, and slow to draw. So they are folded until they are asked for.
 * @param {HTMLElement} element
 * @param {Stages} data
 */
export function showStages(element, { side, solvers }) {
  const isWide = side > 6;
  const wereOpen = Array.from(element.querySelectorAll("details"), ({ open }) => open);
  const columns = solvers.map(({ name, colour, stages }, index) => {
    const list = make("ol", "");
    const column = make("details", "solver", make("summary", "", make("h4", "", name)), list);
    const fill = () => column.open && !list.hasChildNodes() && list.append(...stages.map((stage) => make("li", "", drawStage(stage))));
    column.style.setProperty("--series", colour);
    column.open = wereOpen[index] ?? !isWide;
    column.addEventListener("toggle", fill);
    fill();
    return column;
  });
  element.replaceChildren(make("div", isWide ? "stages wide" : "stages", ...columns));
}
