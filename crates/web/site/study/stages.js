// One move, as each solver makes it.
import { showStages } from "maxtile-report/stages.js";
import { byId, complain, element } from "../dom.js";
import { quick } from "../engine/client.js";
import { ARROWS } from "./state.js";

/** @type {import("../engine/protocol.js").Game} */
let before = { board: [[0]], played: [] };

const buttons = Object.entries(ARROWS).map(([value, arrow]) => {
  const onclick = () => showMove(before.board, before.played, value);
  return element("button", { type: "button", value, onclick }, `${arrow} ${value}`);
});
byId("stage-moves").append(...buttons);

/**
 * @param {number[][]} board
 * @param {string[]} played the moves that come first
 * @param {string} direction
 */
export function showMove(board, played, direction) {
  before = { board, played };
  for (const button of buttons) button.ariaPressed = String(button.value === direction);
  quick.call("stages", { board, played: [...played, direction] }).then(
    (stages) => showStages(byId("stages"), stages),
    (error) => complain(byId("study-problem"), error),
  );
}
