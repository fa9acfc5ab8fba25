// Editing the board, cell by cell.
import { byId, complain, element } from "../dom.js";
import { quick } from "../engine/client.js";

/** @import { Rows } from "../engine/protocol.js" */

/** @type {Record<string, [number, number]>} */
const STEPS = { ArrowLeft: [0, -1], ArrowRight: [0, 1], ArrowUp: [-1, 0], ArrowDown: [1, 0] };

const [grid, problem] = [byId("cells"), byId("cells-problem")];

/** @type {HTMLInputElement[][]} */
let inputs = [];
/** @type {HTMLInputElement} */
let current;
/** @type {(board: Rows) => void} */
let report = () => {};

/** @param {(board: Rows) => void} listener */
export function onCellsChanged(listener) {
  report = listener;
}

/** @param {HTMLInputElement} input the one cell that Tab stops at, and that the buttons change */
function select(input) {
  for (const other of inputs.flat()) other.tabIndex = other === input ? 0 : -1;
  current = input;
}

/**
 * @param {number} row
 * @param {number} column
 * @returns {HTMLInputElement}
 */
function cell(row, column) {
  const input = element("input", {
    inputMode: "numeric",
    maxLength: 10,
    ariaLabel: `Row ${row + 1}, column ${column + 1}`,
  });
  input.addEventListener("focus", () => {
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

/** @param {Rows} rows */
export function showCells(rows) {
  inputs = rows.map((tiles, row) =>
    tiles.map((tile, column) => Object.assign(cell(row, column), { value: tile || "" })),
  );
  grid.style.setProperty("--side", String(rows.length));
  grid.replaceChildren(...inputs.flat());
  problem.textContent = "";
  select(inputs[0][0]);
  inputs.flat().forEach(tint);
}

/** @param {HTMLInputElement} input */
function tint(input) {
  input.classList.toggle("filled", Number(input.value) > 0);
  input.style.setProperty("--exponent", String(Math.log2(Number(input.value) || 1)));
}

/** @returns {Rows} */
function typed() {
  const wrong = inputs.flat().find(({ value }) => !/^\d*$/.test(value.trim()));
  if (wrong) throw new Error(`${wrong.ariaLabel}: “${wrong.value}” is not a whole number.`);
  return inputs.map((row) => row.map(({ value }) => Number(value)));
}

/**
 * Reports the board if the Rust code accepts it, and otherwise says why not.
 * @param {(rows: Rows) => Rows} [reshape]
 */
async function commit(reshape) {
  try {
    const board = await quick.call("check", { rows: reshape?.(typed()) ?? typed() });
    if (reshape) showCells(board);
    inputs.flat().forEach(tint);
    problem.textContent = "";
    report(board);
  } catch (error) {
    complain(problem, error);
  }
}

/** @param {(tile: number) => number} change */
function changeCurrent(change) {
  current.value = String(change(Number(current.value) || 0) || "");
  commit();
}

/** @type {(more: number) => (rows: Rows) => Rows} */
const resized = (more) => (rows) => {
  const side = { length: rows.length + more };
  return Array.from(side, (_, row) => Array.from(side, (_, column) => rows[row]?.[column] ?? 0));
};

grid.addEventListener("input", () => commit());
byId("cells-double").addEventListener("click", () => changeCurrent((tile) => tile * 2 || 2));
byId("cells-halve").addEventListener("click", () => changeCurrent((tile) => (tile > 2 ? tile / 2 : 0)));
byId("cells-smaller").addEventListener("click", () => commit(resized(-1)));
byId("cells-larger").addEventListener("click", () => commit(resized(1)));
byId("cells-clear").addEventListener("click", () => {
  for (const input of inputs.flat()) input.value = "";
  commit();
});
