// A control for each setting that a figure's name can have. `src/figures/spec.rs` reads them.
import { choice, element, tint } from "../dom.js";
import { menu } from "../engine/client.js";
import { FAMILIES } from "../families.js";
import { rowsInLink } from "../link.js";

/** @typedef {(changes: Record<string, string>, byOtherMeans?: boolean) => void} Change */
/** @typedef {(value: string, set: (value: string) => void, figure: {kind: string, change: Change}) => HTMLElement} Control */

const { rules, shortcuts } = await menu;

/** @type {(first: number, last: number) => number[]} */
const numbers = (first, last) => Array.from({ length: last - first + 1 }, (_, index) => first + index);
const TILES = numbers(1, 10).map((exponent) => 2 ** exponent);
/** As many as each figure draws at once. @type {Record<string, number | undefined>} */
const MOST_MOVES = { growth: 12, handover: 14 };

/**
 * @param {string} ariaLabel
 * @param {(string | number)[]} offered
 * @param {string} value it is offered too
 * @param {(value: string) => void} set
 * @param {(value: string) => string} [textOf]
 * @returns {HTMLSelectElement}
 */
function picker(ariaLabel, offered, value, set, textOf = String) {
  const options = Array.from(new Set([...offered.map(String), value]), (each) => new Option(textOf(each), each));
  const select = element("select", { ariaLabel }, ...options);
  select.addEventListener("change", () => set(select.value));
  return Object.assign(select, { value });
}

/** @type {(label: string, offered: (string | number)[], value: string, set: (value: string) => void, textOf?: (value: string) => string) => HTMLElement} */
const field = (label, ...rest) => element("label", {}, label, picker(label, ...rest));

/** @type {Control} */
function tiles(value, set, { kind }) {
  const rows = value.split("-").map((row) => row.split("."));
  const hasLanes = kind === "lanes";
  const cells = rows.map((tiles, row) =>
    tiles.map((tile, column) => {
      /** @type {(tile: string) => void} */
      const setTile = (tile) => {
        tiles[column] = tile;
        tint(select, Number(tile));
        set(rowsInLink(rows));
      };
      const select = picker(`Row ${row + 1}, column ${column + 1}`, [0, ...TILES], tile, setTile, (tile) => (tile === "0" ? "·" : tile));
      tint(select, Number(tile));
      return select;
    }),
  );
  const grid = element("div", { className: "tiles", role: "group", ariaLabel: "The tiles" });
  cells.forEach((row, lane) => grid.append(...(hasLanes ? [element("span", {}, "ABCD"[lane])] : []), ...row));
  grid.style.setProperty("--side", String(rows[0].length + Number(hasLanes)));
  return grid;
}

/** @type {(label: string) => Control} */
const bits = (label) => (value, set) => {
  const digits = [...value];
  const switches = digits.map((digit, place) => {
    const button = element("button", { type: "button", ariaLabel: `${label}, bit ${place}`, ariaPressed: String(digit === "1") }, digit);
    button.addEventListener("click", () => {
      button.textContent = digits[place] = digits[place] === "1" ? "0" : "1";
      button.ariaPressed = String(digits[place] === "1");
      set(digits.join(""));
    });
    return button;
  });
  return element("div", { className: "steps bits" }, element("span", {}, label), ...switches);
};

/** @type {Control} */
function ruleSwitches(value, set) {
  const switches = rules.map(({ name }) => choice({ type: "checkbox", value: name, checked: !value.split(".").includes(name) }, name.replaceAll("-", " ")));
  const panel = element("div", { className: "row", role: "group", ariaLabel: "Pruning rules" }, ...switches);
  panel.addEventListener("change", () => {
    const off = Array.from(panel.querySelectorAll("input")).filter(({ checked }) => !checked);
    set(off.map(({ value }) => value).join("."));
  });
  return panel;
}

/** A shortcut brings the board on which it fails. @type {Control} */
function shortcut(value, _set, { change }) {
  const named = new Map(shortcuts.map((each) => [each.name, each]));
  /** @type {(name: string) => void} */
  const choose = (name) => {
    const { board, moves } = named.get(name) ?? shortcuts[0];
    change({ shortcut: name, board: rowsInLink(board), moves: String(moves) }, true);
  };
  return field("Shortcut", [...named.keys()], value, choose, (name) => named.get(name)?.label ?? name);
}

/** @type {Record<string, Control | undefined>} */
const CONTROLS = {
  board: tiles,
  lines: tiles,
  word: bits("word"),
  mask: bits("mask"),
  without: ruleSwitches,
  shortcut,
  move: (value, set) => field("Move", ["left", "right", "up", "down"], value, set),
  moves: (value, set, { kind }) => field(["mass", "slack"].includes(kind) ? "Moves left" : "Moves", numbers(1, MOST_MOVES[kind] ?? 6), value, set),
  target: (value, set) => field("Target", [...TILES.slice(1), 2048], value, set),
  side: (value, set) => field("Side", numbers(2, 20), value, set),
  // A tight board takes long to find.
  family: (value, set) => field("Kind of board", FAMILIES.filter((name) => name !== "tight"), value, set),
};

/**
 * @param {string} kind
 * @param {Record<string, string>} settings
 * @param {Change} change
 * @returns {HTMLElement[]}
 */
export function controlsFor(kind, settings, change) {
  return Object.entries(settings).flatMap(([name, value]) => CONTROLS[name]?.(value, (next) => change({ [name]: next }), { kind, change }) ?? []);
}
