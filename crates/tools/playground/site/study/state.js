// What Study shows, and its form in a link.
import { menu, quick } from "../engine/client.js";
import { remember } from "../link.js";

/** @import { Search } from "../engine/protocol.js" */
/**
 * Where the board came from: the name of a shortcut that fails on it, or the answer that its text claimed.
 * @typedef {Search & {shortcut: string | null, claim: number | null}} Study
 */

export const USUAL_MOVES = 5;
export const MOST_MOVES = 30;
export const ARROWS = { left: "←", up: "↑", down: "↓", right: "→" };

/** It needs all five moves, and its tree is small enough to take in. */
const FIRST_BOARD = [
  [2, 0, 0, 16],
  [0, 32, 0, 0],
  [0, 0, 32, 8],
  [4, 8, 8, 32],
];

/**
 * @param {import("../link.js").Link} link
 * @returns {Promise<Study>}
 */
export async function searchIn(link) {
  const { solvers, default_solver, rules, shortcuts } = await menu;
  const names = (/** @type {{name: string}[]} */ items) => items.map(({ name }) => name);
  const board = await quick.call("check", { rows: link.rows() ?? FIRST_BOARD });
  const moves = link.number("moves", 0, MOST_MOVES, USUAL_MOVES);
  const played = link.words("played", Object.keys(ARROWS));
  if (played.length > moves) throw new Error(`it plays ${played.length} moves, where ${moves} are allowed.`);
  const [solver = default_solver] = link.words("solver", names(solvers));
  const named = shortcuts.find(({ name }) => name === link.settings.get("shortcut"));
  return {
    board,
    moves,
    played,
    solver,
    without: link.words("without", names(rules)),
    // What is said of a shortcut is true only of its own board.
    shortcut: named && String(named.board) === String(board) ? named.name : null,
    claim: link.settings.has("claim") ? link.number("claim", 0, 2 ** 64, 0) : null,
  };
}

/**
 * @param {Study} study
 * @param {boolean} isStep see `remember`
 */
export function rememberSearch({ board, moves, solver, without, played, shortcut, claim }, isStep) {
  const lists = { without: without.join("."), played: played.join(".") };
  remember("study", { board, moves, solver, ...lists, shortcut: shortcut ?? "", claim: claim ?? "" }, isStep);
}
