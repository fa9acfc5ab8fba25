// Study: holds the search, and keeps every part of the view in step with it.
import { byId, complain, counted, prose } from "../dom.js";
import { menu, quick } from "../engine/client.js";
import { isStopped, onSearchResumed, solve, solveStart, stepLine, stopWatching, withdraw } from "./answer.js";
import { onCellsChanged, showCells } from "./cells.js";
import { onMovesPlayed, press, showGame, showOutlook } from "./game.js";
import { showNote } from "./note.js";
import { onRulesSwitched, showTree } from "./rules.js";
import { onBoardChosen } from "./sources.js";
import { showLastMove, showMove } from "./stages.js";
import { MOST_MOVES, rememberSearch, searchIn, USUAL_MOVES } from "./state.js";

/** @import { Answer } from "../engine/protocol.js" */
/** @import { Study } from "./state.js" */

/** What a board that replaces another starts with. */
const AFRESH = { played: [], shortcut: null, claim: null };

const { solvers } = await menu;
const movesField = byId("moves", HTMLInputElement);
const solverField = byId("solver", HTMLSelectElement);
const problem = byId("study-problem");

/** @type {Study} */
let search;
let mode = "watch";
/** Whether the board was last changed by typing. Back undoes all the typing at once. */
let isBeingTyped = false;
/** The user's own K, while a shortcut has set another. @type {number | null} */
let ownMoves = null;
/** The last answer for a board with no move played. @type {{question: string, answer: Answer} | undefined} */
let lastStart;

/** @type {(error: unknown) => void} */
const fail = (error) => void complain(problem, error);
/** @type {(study: Study) => string} */
const questionOf = ({ board, moves, claim }) => JSON.stringify([board, moves, claim]);
const answerAtStart = () => (lastStart?.question === questionOf(search) ? lastStart.answer : undefined);
/** While a cell holds no tile, the screen has no board that an answer could be for. */
const isUnreadable = () => byId("study").classList.contains("unreadable");

/**
 * @param {Partial<Study>} changes
 * @param {boolean} [isStep] whether it replaces a board or a game, which the browser's Back then returns to
 */
function update(changes, isStep = false) {
  const isNewPosition = ["board", "moves", "played"].some((name) => name in changes);
  search = { ...search, ...changes };
  rememberSearch(search, isStep);
  if (isNewPosition) isBeingTyped = false;
  byId("copied").textContent = problem.textContent = "";
  byId("from-the-start").hidden = search.played.length === 0;
  if (movesField.valueAsNumber !== search.moves) movesField.valueAsNumber = search.moves;
  solverField.value = search.solver;
  byId("solver-about").replaceChildren(...prose(solvers[solverField.selectedIndex].about));
  showNote(search, answerAtStart(), setMoves);

  if (isUnreadable()) return withdraw("No answer yet", "It follows once every cell is a tile or empty.");
  // The board comes first, so that no answer is ahead of it.
  if (isNewPosition && mode === "play") showGame(search).catch(fail);
  if (isNewPosition || "solver" in changes) answer(search).catch(fail);
  if (isNewPosition || "without" in changes) showTree(search, isNewPosition).catch(fail);
  if (isNewPosition) (mode === "play" ? showLastMove(search) : showMove(search)).catch(fail);
}

/** @param {Study} asked */
async function answer(asked) {
  const found = await solve(asked);
  if (asked.played.length === 0) lastStart = { question: questionOf(asked), answer: found };
  // A link or a new K can begin in the middle of a game.
  else if (!answerAtStart()) lastStart = { question: questionOf(asked), answer: await solveStart(asked) };
  showNote(search, answerAtStart(), setMoves);
  showOutlook(asked, found, answerAtStart());
}

/** @param {number} moves */
function setMoves(moves) {
  ownMoves = null;
  if (moves >= search.played.length) return update({ moves });
  problem.textContent = `K is still ${search.moves}, since you have played ${counted(search.played.length, "move")}. Undo some to lower it.`;
}

/** @param {string} next */
function setMode(next) {
  mode = next;
  isBeingTyped = false;
  for (const button of byId("modes").querySelectorAll("button")) {
    button.ariaPressed = String(button.value === mode);
    byId(button.value).hidden = button.value !== mode;
  }
  byId("study").classList.remove("unreadable");
  stopWatching();
}

/** The cells are those of the board on screen, after the moves played. */
async function edit() {
  const { frames } = await quick.call("play", search);
  showCells(frames[frames.length - 1].rows);
}

/** @param {string} next a mode that the user chose for the same position */
async function enter(next) {
  const lacksAnswer = isUnreadable() || (next === "watch" && isStopped());
  if (next === "edit") await edit();
  setMode(next);
  if (lacksAnswer) update({ moves: search.moves });
  if (mode === "play") await showGame(search).then(() => byId("game").focus({ preventScroll: true }));
}

movesField.max = String(MOST_MOVES);
solverField.append(...solvers.map(({ name }) => new Option(name)));
solverField.addEventListener("change", () => update({ solver: solverField.value }));
movesField.addEventListener("input", () => {
  if (movesField.checkValidity()) setMoves(movesField.valueAsNumber);
  else
    problem.textContent = `This page takes a whole number of moves from 0 to ${MOST_MOVES}. The command line takes any.`;
});
document.addEventListener("keydown", (event) => {
  const { target, key, altKey, metaKey } = event;
  const isIdle = target === document.body || (target instanceof Element && target.closest("#play, #modes, .tabs"));
  if (byId("study").hidden || !isIdle || altKey || metaKey) return;
  if (mode === "watch" && ["ArrowLeft", "ArrowRight"].includes(key)) stepLine(event);
  if (mode === "play" && press(key)) event.preventDefault();
});
for (const button of byId("modes").querySelectorAll("button"))
  button.addEventListener("click", () => enter(button.value).catch(fail));
byId("game-hint").addEventListener("click", () => {
  enter("watch").catch(fail);
  byId("modes").querySelector("button")?.focus();
});
for (const id of ["from-the-start", "game-restart"]) byId(id).addEventListener("click", () => update({ played: [] }, true));
byId("copy-link").addEventListener("click", async () => {
  try {
    await navigator.clipboard.writeText(location.href);
    byId("copied").textContent = "Copied.";
  } catch {
    byId("copied").textContent = "The browser refused. Copy the address instead.";
  }
});

onCellsChanged(({ board, isWhole, isSweeping }) => {
  byId("study").classList.toggle("unreadable", !isWhole);
  const [wasBeingTyped, before] = [isBeingTyped, location.hash];
  update({ ...AFRESH, board }, isSweeping || !wasBeingTyped);
  // The 3 of 32 changes no cell yet, so the step for Back is still to come.
  isBeingTyped = !isSweeping && (wasBeingTyped || location.hash !== before);
});
onMovesPlayed((played) => update({ played }));
onRulesSwitched((without) => update({ without }));
onSearchResumed(setMoves);
onBoardChosen(
  () => ownMoves ?? search.moves,
  (chosen) => {
    const moves = ownMoves ?? search.moves;
    ownMoves = chosen.shortcut ? moves : null;
    setMode("watch");
    update({ ...AFRESH, moves, ...chosen }, true);
    byId("answer").scrollIntoView({ block: "nearest" });
  },
);

/** @param {import("../link.js").Link} link */
export async function open(link) {
  const linked = await searchIn(link);
  ownMoves = linked.shortcut ? (ownMoves ?? USUAL_MOVES) : null;
  setMode(linked.played.length > 0 ? "play" : mode === "edit" ? "edit" : "watch");
  if (mode === "edit") showCells(linked.board);
  update(linked);
}
