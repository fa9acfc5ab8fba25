// Study: holds the search, and keeps every part of the view in step with it.
import { byId, complain, prose } from "../dom.js";
import { menu } from "../engine/client.js";
import { solve, stopWatching, watch } from "./answer.js";
import { onCellsChanged, showCells } from "./cells.js";
import { onMovesPlayed, press, showGame, showOutlook } from "./game.js";
import { onRulesSwitched, showTree } from "./rules.js";
import { onBoardChosen } from "./sources.js";
import { showMove } from "./stages.js";
import { MOST_MOVES, rememberSearch, searchIn } from "./state.js";

/** @import { Search } from "../engine/protocol.js" */

const { solvers } = await menu;
const movesField = byId("moves", HTMLInputElement);
const solverField = byId("solver", HTMLSelectElement);
const problem = byId("study-problem");

/** @type {Search} */
let search;
let mode = "watch";

/**
 * @param {Partial<Search>} changes
 * @param {string} [note] what is special about a new board
 */
function update(changes, note) {
  const isNewPosition = ["board", "moves", "played"].some((name) => name in changes);
  search = { ...search, ...changes };
  rememberSearch(search);
  if (isNewPosition) byId("board-note").replaceChildren(...(note ? prose(note) : []));
  byId("copied").textContent = problem.textContent = "";
  byId("from-the-start").hidden = search.played.length === 0;
  movesField.valueAsNumber = search.moves;
  solverField.value = search.solver;
  byId("solver-about").replaceChildren(...prose(solvers[solverField.selectedIndex].about));

  /** @type {(error: unknown) => void} */
  const fail = (error) => void complain(problem, error);
  if (isNewPosition || "solver" in changes) answer(search).catch(fail);
  if (isNewPosition || "without" in changes) showTree(search).catch(fail);
  if (isNewPosition && mode === "play") showGame(search).catch(fail);
}

/** @param {Search} asked */
async function answer(asked) {
  const found = await solve(asked);
  showOutlook(asked, found);
  if (mode === "watch") watch();
  if (mode !== "play") showMove(asked.board, asked.played, found.line[0] ?? "left");
}

/** @param {string} next */
function setMode(next) {
  mode = next;
  for (const button of byId("modes").querySelectorAll("button")) {
    button.ariaPressed = String(button.value === mode);
    byId(button.value).hidden = button.value !== mode;
  }
  stopWatching();
}

/** @param {string} next a mode that the user chose for the same board */
function enter(next) {
  setMode(next);
  if (mode === "watch") watch();
  if (mode === "play") showGame(search).then(() => byId("game").focus({ preventScroll: true }));
  if (mode === "edit") {
    if (search.played.length > 0) update({ played: [] });
    showCells(search.board);
  }
}

movesField.max = String(MOST_MOVES);
solverField.append(...solvers.map(({ name }) => new Option(name)));
solverField.addEventListener("change", () => update({ solver: solverField.value }));
movesField.addEventListener("input", () => {
  if (movesField.checkValidity()) update({ moves: movesField.valueAsNumber, played: [] });
  else
    problem.textContent = `This page takes a whole number of moves from 0 to ${MOST_MOVES}. The command line takes any.`;
});
document.addEventListener("keydown", (event) => {
  const { target, key, altKey, metaKey } = event;
  const isIdle = target === document.body || (target instanceof Element && target.closest("#play, #modes, .tabs"));
  if (byId("study").hidden || !isIdle || altKey || metaKey) return;
  // Up and down scroll the page until a game has begun.
  if (mode === "watch" && ["ArrowLeft", "ArrowRight"].includes(key)) enter("play");
  if (mode === "play" && press(key)) event.preventDefault();
});
for (const button of byId("modes").querySelectorAll("button"))
  button.addEventListener("click", () => enter(button.value));
byId("game-hint").addEventListener("click", () => {
  enter("watch");
  byId("modes").querySelector("button")?.focus();
});
byId("from-the-start").addEventListener("click", () => update({ played: [] }));
byId("copy-link").addEventListener("click", async () => {
  try {
    await navigator.clipboard.writeText(location.href);
    byId("copied").textContent = "Copied.";
  } catch {
    byId("copied").textContent = "The browser refused. Copy the address instead.";
  }
});

onCellsChanged((board) => update({ board, played: [] }));
onMovesPlayed((played) => update({ played }));
onRulesSwitched((without) => update({ without }));
onBoardChosen(
  () => search.moves,
  (changes, note) => {
    setMode("watch");
    update({ ...changes, played: [] }, note);
    byId("answer").scrollIntoView({ block: "nearest" });
  },
);

/** @param {import("../link.js").Link} link */
export async function open(link) {
  const linked = await searchIn(link);
  setMode(linked.played.length > 0 ? "play" : "watch");
  update(linked);
}
