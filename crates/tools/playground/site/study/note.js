// What is special about the board: the shortcut that fails on it, or the answer that its text claimed.
import { byId, element, prose } from "../dom.js";
import { menu } from "../engine/client.js";

/** @import { Answer } from "../engine/protocol.js" */

/** The moves of Baekjoon 12100 and 12094, for which most posted answers are meant. */
const JUDGES_MOVES = [5, 10];

const { shortcuts } = await menu;

/**
 * @param {number} claim
 * @param {number} moves
 * @param {Answer | undefined} answer
 * @returns {string}
 */
function judged(claim, moves, answer) {
  if (!answer) return `That is not checked yet for K = ${moves}.`;
  const { tile, upper_bound, claim_is_right_at } = answer;
  if (claim === tile && tile === upper_bound) return `For K = ${moves}, that is right.`;
  if (tile <= claim && claim <= upper_bound) return `For K = ${moves}, the search ended before it could tell.`;
  const truth = tile === upper_bound ? tile : claim < tile ? `at least ${tile}` : `at most ${upper_bound}`;
  const other = claim_is_right_at ? ` For K = ${claim_is_right_at}, it is right.` : "";
  return `For K = ${moves}, that is wrong: the answer is ${truth}.${other}`;
}

/**
 * @param {import("./state.js").Study} study
 * @param {Answer | undefined} atStart the answer before any move is played, if it is known
 * @param {(moves: number) => void} setMoves
 */
export function showNote({ shortcut, claim, moves }, atStart, setMoves) {
  const note = byId("board-note");
  byId("shortcut", HTMLSelectElement).value = shortcut ?? "";
  note.replaceChildren(...prose(shortcuts.find(({ name }) => name === shortcut)?.note ?? ""));
  if (claim !== null) {
    note.append(`The text claims ${claim}. ${judged(claim, moves, atStart)}`);
    const others = atStart?.tile === claim ? [] : JUDGES_MOVES.filter((other) => other !== moves);
    note.append(...others.map((other) => element("button", { type: "button", onclick: () => setMoves(other) }, `Try K = ${other}`)));
  }
}
