// A board, and the slide from one board to the next.
import { make } from "maxtile-study/dom.js";
import { paintBoard } from "maxtile-study/painted.js";

const SLIDE_MS = 260;
const POP_MS = 180;
/** A larger board has no room for long numbers, and is painted. */
const LONGEST_ROOMY_SIDE = 8;

/**
 * @param {number} value 0 for an empty cell
 * @param {boolean} short whether 2048 is 2k. Otherwise only numbers of six digits are cut short
 * @returns {string}
 */
function labelOf(value, short) {
  if (value === 0) return "";
  const thousands = short || value > 99999 ? Math.floor(Math.log2(value) / 10) : 0;
  return value / 1024 ** thousands + ["", "k", "M", "G"][thousands];
}

/**
 * @param {number} value 0 for an empty cell
 * @returns {HTMLElement}
 */
export function drawTile(value) {
  const cell = make("div", "cell");
  if (value > 0) {
    cell.textContent = labelOf(value, false);
    cell.title = String(value);
    cell.style.setProperty("--exponent", String(Math.log2(value)));
  }
  return cell;
}

/**
 * @param {number[][]} rows
 * @param {Record<string, number[]>} [marks] for each class, the cells that get it, counted row by row
 * @returns {HTMLElement}
 */
export function drawBoard(rows, marks = {}) {
  const board = make("div", "board");
  board.style.setProperty("--side", String(rows.length));
  if (rows.length > LONGEST_ROOMY_SIDE) {
    board.classList.add("painted");
    board.append(paintBoard(rows, marks, (tile) => labelOf(tile, true)));
    return board;
  }
  const cells = rows.flat().map(drawTile);
  for (const [name, marked] of Object.entries(marks)) {
    for (const cell of marked) cells[cell].classList.add(name);
  }
  const longest = Math.max(2, ...cells.map((cell) => cell.textContent.length));
  board.style.setProperty("--digit", String(Math.min(0.46, 1.35 / longest)));
  board.append(...cells);
  return board;
}

/**
 * A painted board comes as one picture, from one cell short of its place.
 * @param {HTMLCanvasElement} picture
 * @param {number} side
 * @param {[number, number][]} paths
 */
function slideIn(picture, side, paths) {
  const [from, to] = paths.find(([from, to]) => from !== to) ?? [0, 0];
  const back = [(from % side) - (to % side), Math.floor(from / side) - Math.floor(to / side)];
  const origin = back.map((cells) => `${(100 * Math.sign(cells)) / side}%`);
  picture.animate({ transform: [`translate(${origin.join()})`, "none"] }, { duration: SLIDE_MS, easing: "ease-out" });
}

/**
 * Lets copies of the tiles of `before` glide over `board`, which already shows where they end up.
 * @param {HTMLElement} board
 * @param {HTMLElement} before the board drawn until now
 * @param {[number, number][]} paths the cell that each tile leaves, and the one that it reaches
 */
export function animateSlide(board, before, paths) {
  if (matchMedia("(prefers-reduced-motion: reduce)").matches) return;
  const side = Number(board.style.getPropertyValue("--side"));
  const painted = board.querySelector("canvas");
  if (painted) return slideIn(painted, side, paths);
  /** @param {number} cells */
  const span = (cells) => `calc(${cells} * (100% + var(--seam)))`;

  board.classList.add("sliding");
  board.animate([], SLIDE_MS).onfinish = () => {
    board.classList.remove("sliding");
    for (const ghost of board.querySelectorAll(".ghost")) ghost.remove();
  };
  for (const cell of board.querySelectorAll(".merged")) {
    cell.animate({ scale: [1, 1.18, 1] }, { delay: SLIDE_MS, duration: POP_MS });
  }
  for (const [from, to] of paths) {
    const ghost = /** @type {HTMLElement} */ (before.children[from].cloneNode(true));
    const [row, column] = [Math.floor(to / side), to % side];
    ghost.classList.replace("cell", "ghost");
    ghost.style.gridArea = `${row + 1} / ${column + 1} / span 1 / span 1`;
    board.append(ghost);
    const origin = `${span((from % side) - column)} ${span(Math.floor(from / side) - row)}`;
    if (from !== to) ghost.animate({ translate: [origin, "0 0"] }, { duration: SLIDE_MS, easing: "ease-in-out" });
  }
}
