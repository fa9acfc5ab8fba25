// Playing the board by key, swipe or button.
import { showReplay } from "maxtile-study/replay.js";
import { byId, counted, element } from "../dom.js";
import { quick } from "../engine/client.js";
import { ARROWS } from "./state.js";

/** @import { Answer, Search } from "../engine/protocol.js" */

const SWIPE_PIXELS = 24;

const [surface, status] = [byId("game"), byId("game-status")];

/** @type {Search} */
let game;
/** @type {(played: string[]) => void} */
let report = () => {};
/** Moves wait for each other, so that quick keys are not lost. */
let turns = Promise.resolve();

/** @param {(played: string[]) => void} listener */
export function onMovesPlayed(listener) {
  report = listener;
}

/**
 * @param {Search} search
 * @returns {Promise<void>}
 */
export async function showGame(search) {
  const { played, moves } = search;
  const isOneMore = played.length === game?.played.length + 1;
  game = search;
  const replay = await quick.call("play", search);
  status.textContent = played.length
    ? `Move ${played.length} of ${moves}.`
    : `Swipe, or use the arrow keys. You have ${counted(moves, "move")}.`;
  const player = showReplay(surface, replay, { controls: false, start: played.length - Number(isOneMore) });
  if (isOneMore) player.step(1);
  for (const id of ["game-undo", "game-restart"]) byId(id).ariaDisabled = String(played.length === 0);
}

/**
 * Says how the game stands, now that its position is solved.
 * @param {Search} search
 * @param {Answer} answer
 * @param {Answer | undefined} atStart the answer before the first move, if it is known
 */
export function showOutlook({ moves, played }, { tile, upper_bound, line }, atStart) {
  if (played.length === 0) return;
  let outlook = line.length === 0 ? `You have ${tile}.` : `${tile} is within reach.`;
  if (atStart && upper_bound < atStart.tile) outlook = `${atStart.tile} is out of reach now. Undo to try again.`;
  else if (atStart?.upper_bound === tile && line.length === 0) outlook = `You have ${tile}, the best there is!`;
  status.textContent = `Move ${played.length} of ${moves}. ${outlook}`;
}

/** @param {string} direction */
function move(direction) {
  turns = turns.then(async () => {
    if (game.played.length >= game.moves) {
      status.textContent = "No move is left. Undo one, or raise K to play on from here.";
      return;
    }
    const played = [...game.played, direction];
    const { frames } = await quick.call("play", { board: game.board, played });
    const [before, after] = frames.slice(-2).map(({ rows }) => String(rows));
    if (before === after) status.textContent = `Moving ${direction} changes nothing.`;
    else report(played);
  });
}

function undo() {
  turns = turns.then(() => report(game.played.slice(0, -1)));
}

/**
 * @param {string} key
 * @returns {boolean} whether the game uses that key
 */
export function press(key) {
  const direction = Object.keys(ARROWS).find((name) => `arrow${name}` === key.toLowerCase());
  if (direction) move(direction);
  else if (key === "Backspace") undo();
  return Boolean(direction) || key === "Backspace";
}

byId("game-moves").append(
  ...Object.entries(ARROWS).map(([name, arrow]) =>
    element("button", { type: "button", ariaLabel: name, onclick: () => move(name) }, arrow),
  ),
);
byId("game-undo").addEventListener("click", undo);

surface.addEventListener("pointerdown", (start) => {
  surface.setPointerCapture(start.pointerId);
  surface.onpointerup = (end) => {
    const [across, down] = [end.clientX - start.clientX, end.clientY - start.clientY];
    surface.onpointerup = null;
    if (Math.hypot(across, down) < SWIPE_PIXELS) return;
    if (Math.abs(across) > Math.abs(down)) move(across < 0 ? "left" : "right");
    else move(down < 0 ? "up" : "down");
  };
});
