// Editing the board, cell by cell.
import { byId, element, tint } from "../dom.js";
import { menu } from "../engine/client.js";

/** @import { Rows } from "../engine/protocol.js" */
/**
 * @typedef {object} Edit
 * @property {Rows} board a cell that holds no tile has the value from before it was typed in
 * @property {boolean} isWhole whether every cell holds a tile or is empty
 * @property {boolean} isSweeping whether it removes or adds cells, and not just changes one
 */

/** @type {Record<string, [number, number]>} */
const STEPS = { ArrowLeft: [0, -1], ArrowRight: [0, 1], ArrowUp: [-1, 0], ArrowDown: [1, 0] };

const { largest_side, largest_tile } = await menu;
const [grid, problem] = [byId("cells"), byId("cells-problem")];

/** @type {HTMLInputElement[][]} */
let inputs = [];
/** @type {HTMLInputElement} */
let current;
/** The cells that Smaller cut off are kept here, for Larger to bring back. @type {Rows} */
let remembered = [];
/** @type {(edit: Edit) => void} */
let report = () => {};

/** @param {(edit: Edit) => void} listener */
export function onCellsChanged(listener) {
  report = listener;
}

/**
 * @param {string} text
 * @returns {number | null} 0 for an empty cell
 */
function tileIn(text) {
  const number = /^\d*$/.test(text.trim()) ? Number(text) : Infinity;
  return number <= largest_tile && (number & (number - 1)) === 0 ? number : null;
}

/** Typing 1042 goes through 1, which is a tile. So a cell falls back to its `defaultValue`, which is from before. */
const typed = () => inputs.map((row) => row.map(({ value, defaultValue }) => tileIn(value) ?? Number(defaultValue)));

/** @param {HTMLInputElement} input the one cell that Tab stops at, and that the buttons change */
function select(input) {
  for (const other of inputs.flat()) other.tabIndex = other === input ? 0 : -1;
  current = input;
}

/**
 * @param {number} tile
 * @param {number} row
 * @param {number} column
 * @returns {HTMLInputElement}
 */
function cell(tile, row, column) {
  const ariaLabel = `Row ${row + 1}, column ${column + 1}`;
  const input = element("input", { inputMode: "numeric", ariaLabel, defaultValue: String(tile || "") });
  input.addEventListener("focus", () => {
    if (tileIn(input.value) !== null) input.defaultValue = input.value;
    select(input);
    input.select();
  });
  input.addEventListener("keydown", (event) => {
    if (!Object.hasOwn(STEPS, event.key)) return;
    const [down, across] = STEPS[event.key];
    event.preventDefault();
    inputs[row + down]?.[column + across]?.focus();
  });
  return input;
}

/** @returns {boolean} whether every cell holds a tile or is empty */
function dress() {
  for (const input of inputs.flat()) {
    const tile = tileIn(input.value);
    input.ariaInvalid = String(tile === null);
    tint(input, tile ?? 0);
    input.style.setProperty("--length", String(input.value.length || 1));
  }
  grid.style.setProperty("--digits", String(Math.max(...typed().flat()).toString().length));
  const wrong = inputs.flat().find(({ value }) => tileIn(value) === null);
  problem.textContent = wrong
    ? `${wrong.ariaLabel}: “${wrong.value}” is not a tile, so it is not saved. A tile is a power of two, up to ${largest_tile}.`
    : "";
  return !wrong;
}

/** @param {Rows} rows */
function draw(rows) {
  inputs = rows.map((tiles, row) => tiles.map((tile, column) => cell(tile, row, column)));
  grid.style.setProperty("--side", String(rows.length));
  grid.replaceChildren(...inputs.flat());
  byId("cells-smaller").ariaDisabled = String(rows.length === 1);
  byId("cells-larger").ariaDisabled = String(rows.length === largest_side);
  select(inputs[0][0]);
  dress();
}

/** @param {Rows} rows */
export function showCells(rows) {
  if (String(rows) !== String(typed())) remembered = [];
  draw(rows);
}

/** @param {boolean} isSweeping */
function commit(isSweeping) {
  report({ board: typed(), isWhole: dress(), isSweeping });
}

/** @param {(tile: number) => number} change */
function changeCurrent(change) {
  current.value = current.defaultValue = String(Math.min(change(tileIn(current.value) ?? 0), largest_tile) || "");
  commit(false);
}

/** @param {number} more */
function resize(more) {
  const [shown, side] = [typed(), inputs.length + more];
  if (side < 1 || side > largest_side) return;
  const lines = [...Array(largest_side).keys()];
  remembered = lines.map((row) => lines.map((column) => shown[row]?.[column] ?? remembered[row]?.[column] ?? 0));
  draw(remembered.slice(0, side).map((row) => row.slice(0, side)));
  commit(true);
}

grid.addEventListener("input", () => commit(false));
byId("cells-double").addEventListener("click", () => changeCurrent((tile) => tile * 2 || 2));
byId("cells-halve").addEventListener("click", () => changeCurrent((tile) => (tile > 2 ? tile / 2 : 0)));
byId("cells-smaller").addEventListener("click", () => resize(-1));
byId("cells-larger").addEventListener("click", () => resize(1));
byId("cells-clear").addEventListener("click", () => {
  showCells(typed().map((row) => row.fill(0)));
  commit(true);
});
