// One move, as each solver makes it, beside its code.
import { byId, complain, element } from "../dom.js";
import { menu, quick } from "../engine/client.js";
import { Walkthrough } from "../walkthrough.js";
import { ARROWS } from "./state.js";

/** @import { Game } from "../engine/protocol.js" */

const { solvers } = await menu;
const walkthroughs = new Map(solvers.map(({ name, colour }) => [name, new Walkthrough(name, colour)]));

/** @type {Game} */
let onScreen;

const buttons = Object.entries(ARROWS).map(([value, arrow]) => {
  const onclick = () => showMove(onScreen, value).catch((error) => complain(byId("study-problem"), error));
  return element("button", { type: "button", value, onclick }, `${arrow} ${value}`);
});
byId("stage-moves").append(...buttons);
byId("stages").append(...Array.from(walkthroughs.values(), ({ root }) => root));

/**
 * @param {Game} game the move comes after these
 * @param {string | undefined} direction if there is none, the one that merges most
 * @param {string} about which move this is
 */
async function show(game, direction, about) {
  const { move, solvers, sources } = await quick.call("stages", { game, direction });
  for (const button of buttons) button.ariaPressed = String(button.value === move);
  for (const { name, stages } of solvers) walkthroughs.get(name)?.show(stages, sources);
  byId("stages-about").textContent = `The move ${move}, ${about}.`;
}

/**
 * @param {Game} game
 * @param {string} [direction]
 * @returns {Promise<void>}
 */
export function showMove(game, direction) {
  onScreen = game;
  return show(game, direction, game.played.length > 0 ? "from the board that your moves have made" : "from the starting board");
}

/**
 * @param {Game} game
 * @returns {Promise<void>}
 */
export function showLastMove(game) {
  const { board, played } = (onScreen = game);
  return played.length > 0 ? show({ board, played: played.slice(0, -1) }, played.at(-1), "which you have just played") : showMove(game);
}
