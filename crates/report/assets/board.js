// A board, and the slide from one board to the next.
import { make } from "maxtile-report/dom.js";

const SLIDE_MS = 260;
const POP_MS = 180;
/** On a larger board, a tile has no room for a long number, and its swelling would not be seen. */
const LONGEST_ROOMY_SIDE = 8;

/**
 * @param {number} value 0 for an empty cell
 * @param {boolean} [short] whether there is room for three characters only, so that 2048 is 2k
 * @returns {HTMLElement}
 */
export function drawTile(value, short = false) {
  const cell = make("div", "cell");
  if (value > 0) {
    const thousands = short || value > 99999 ? Math.floor(Math.log2(value) / 10) : 0;
    cell.textContent = value / 1024 ** thousands + ["", "k", "M", "G"][thousands];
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
  const cells = rows.flat().map((value) => drawTile(value, rows.length > LONGEST_ROOMY_SIDE));
  for (const [name, marked] of Object.entries(marks)) {
    for (const cell of marked) cells[cell].classList.add(name);
  }
  const board = make("div", "board", ...cells);
  const longest = Math.max(2, ...cells.map((cell) => cell.textContent.length));
  board.style.setProperty("--side", String(rows.length));
  board.style.setProperty("--digit", String(Math.min(0.46, 1.35 / longest)));
  return board;
}

/**
 * Lets the tiles of `before` glide over `board`, which already shows where they end up. Tiles that go
 * equally far share a layer, since the browser pays for each thing that it animates.
 * @param {HTMLElement} board
 * @param {HTMLElement} before the board drawn until now
 * @param {[number, number][]} paths the cell that each tile leaves, and the one that it reaches
 */
export function animateSlide(board, before, paths) {
  if (matchMedia("(prefers-reduced-motion: reduce)").matches) return;
  const side = Number(board.style.getPropertyValue("--side"));
  const glide = make("div", "glide");
  /** @type {Map<string, HTMLElement>} */
  const layers = new Map();
  for (const [from, to] of paths) {
    const [row, column] = [Math.floor(to / side), to % side];
    const origin = [(from % side) - column, Math.floor(from / side) - row].map((cells) => `${(100 * cells) / side}%`).join(" ");
    const layer = layers.get(origin) ?? glide.appendChild(make("div", ""));
    layers.set(origin, layer);
    const ghost = /** @type {HTMLElement} */ (layer.appendChild(before.children[from].cloneNode(true)));
    ghost.classList.replace("cell", "ghost");
    ghost.style.gridArea = `${row + 1} / ${column + 1}`;
  }
  board.append(glide);
  for (const [origin, layer] of layers) layer.animate({ translate: [origin, "0 0"] }, { duration: SLIDE_MS, easing: "ease-in-out" });
  setTimeout(() => glide.remove(), SLIDE_MS);
  for (const cell of side > LONGEST_ROOMY_SIDE ? [] : board.querySelectorAll(".cell.merged")) {
    cell.animate({ scale: [1, 1.18, 1] }, { delay: SLIDE_MS, duration: POP_MS });
  }
}
