// The verdict and its explanation. All that a program printed goes in as text.
import { drawBoard } from "maxtile-study/board.js";
import { byId, counted, duration, element, prose } from "../dom.js";
import { linkTo } from "../link.js";
import { STACK_OVERFLOW } from "../sandbox/endings.js";
import { LANGUAGES, onCommandLine } from "./languages.js";
import { locallyView } from "./locally.js";

/** @import { Failure, Location, Report } from "../engine/protocol.js" */
/** @import { Declined } from "../sandbox/protocol.js" */
/** @typedef {import("./submit.js").Entry & {showLine: (line: number) => void}} Entry */
/** @typedef {Node | string | false | null | undefined} Child */

/** @type {Record<string, string>} */
const VERDICTS = {
  accepted: "Accepted",
  "wrong-answer": "Wrong answer",
  "time-limit": "Time limit exceeded",
  "memory-limit": "Memory limit exceeded",
  crash: "Crash",
  "compile-error": "Compile error",
  "not-run": "Cannot be judged here",
};

/** Up to this side, a whole search of five moves takes a small part of any limit. */
const SMALL_SIDE = 8;

/** @type {(text: string, className?: string) => HTMLElement} */
const paragraph = (text, className = "") => element("p", { className }, ...prose(text));

/**
 * @param {string} verdict
 * @param {Child[]} children
 * @returns {HTMLElement}
 */
function frame(verdict, ...children) {
  const view = element("div", { className: "report" }, element("h2", { tabIndex: -1 }, VERDICTS[verdict]), ...children);
  view.dataset.verdict = verdict;
  return view;
}

/**
 * @param {string} summary
 * @param {string} text
 * @returns {HTMLElement | null}
 */
function folded(summary, text) {
  return text ? element("details", {}, element("summary", {}, summary), element("pre", {}, text)) : null;
}

/** On a phone, Study's rules fill the screen above its board. */
function leadToBoard() {
  const lead = () => {
    const answer = byId("answer");
    if (answer.getBoundingClientRect().top > innerHeight / 3) answer.scrollIntoView();
  };
  addEventListener("hashchange", lead, { once: true });
}

/**
 * @param {Failure} failure
 * @param {number} moves
 * @param {Child} location
 * @returns {HTMLElement}
 */
function failureView(failure, moves, location) {
  const { title, board, input, expected, got, stdout, stderr, explanation = [], area, mistakes = [] } = failure;
  const figures = [
    ["Expected", String(expected)],
    ["Got", got],
  ].flatMap(([name, value]) => [element("dt", {}, name), element("dd", {}, value)]);
  const findings = explanation.flatMap(({ heading, text, code, list }) => [
    heading && element("h3", {}, heading),
    text && paragraph(text),
    code && element("pre", { className: "whole" }, code),
    list.length > 0 && element("ul", {}, ...list.map((item) => element("li", {}, ...prose(item)))),
  ]);
  const view = element(
    "div",
    { className: "failure" },
    element("h3", {}, `${title} on this board`),
    element("div", { className: "evidence" }, drawBoard(board), element("dl", {}, ...figures)),
    element("p", {}, element("a", { href: linkTo("study", { board, moves }), onclick: leadToBoard }, "Study this board")),
    // A named mistake explains the answer, whatever else a check has found.
    ...(mistakes.length > 0 ? [...findings, location] : [location, ...findings]),
    folded("The board as input", input),
    folded("Its standard output", stdout),
    folded("Its standard error", stderr),
  );
  Object.assign(view.dataset, { area: area ?? "", mistakes: mistakes.join(" ") });
  return view;
}

/**
 * @param {Location} location
 * @param {Entry} entry
 * @param {string | false | null} [remark]
 * @returns {HTMLElement}
 */
function locationView({ line, text, what }, { showLine }, remark) {
  const place = line ? element("button", { type: "button", onclick: () => showLine(line) }, `Line ${line}`) : "At a line that could not be found,";
  return element(
    "div",
    { className: "note location" },
    element("p", {}, place, " ", what),
    text && element("pre", { className: "whole" }, text),
    remark && element("p", {}, remark),
  );
}

/**
 * @param {Entry} entry
 * @param {boolean} open
 * @returns {HTMLElement}
 */
function onYourMachine({ key, moves, source }, open) {
  return element("details", { open }, element("summary", {}, "Judge it on your own machine"), locallyView(key, moves, source));
}

/**
 * @param {Report} report
 * @param {number} moves
 * @returns {string}
 */
function tally({ verdict, passed, tests, slowest_seconds }, moves) {
  const lead = `At ${moves} moves, it`;
  if (verdict === "accepted") return `${lead} is right on all ${counted(tests, "board")}. The slowest took ${duration(slowest_seconds)}.`;
  return `${lead} ${verdict === "not-run" ? "got as far as" : "failed"} test ${passed + 1} of ${tests}.`;
}

/**
 * Whether its answers are right, but it took so long that a judge may well have ended it.
 * @type {(report: Report, entry: Entry) => boolean}
 */
const mayBeTooSlow = ({ verdict, slowest_seconds }, { key }) =>
  verdict === "accepted" && !LANGUAGES[key].isFarSlower && slowest_seconds > 2 * onCommandLine(key).seconds;

/**
 * What to make of a limit that was met here, and what to do about it.
 * @param {Report} report
 * @param {Entry} entry
 * @returns {string | null}
 */
function adviceOnLimits({ verdict, slowest_seconds, failure, declined }, { key, moves }) {
  const [{ seconds }, allowed] = [LANGUAGES[key], onCommandLine(key).seconds];
  if (verdict === "time-limit") {
    return `A browser is slower, so it had ${seconds} s here, where a judge gives ${allowed} s. The command line measures its real time.`;
  } else if (verdict === "accepted" && slowest_seconds > allowed) {
    return `Its time cannot be judged here. A judge gives ${allowed} s, but a browser is slower. The command line measures its real time.`;
  } else if (declined?.why.startsWith("Its time") && moves === 5 && Number.parseInt(declined.input) <= SMALL_SIDE) {
    return "On so small a board, the likely cause is a loop that never ends.";
  } else if (failure?.got.includes(STACK_OVERFLOW)) {
    return "Look for a recursion that never ends. If it is meant to go hundreds of calls deep even on one cell, use the command line: a browser's stack is smaller than a judge's.";
  }
  return null;
}

/**
 * @param {Report} report
 * @param {Entry} entry
 * @returns {HTMLElement}
 */
export function reportView(report, entry) {
  const { verdict, notes, objection, warning, failure, declined } = report;
  const mayDiffer = objection && verdict !== "crash" && "What a program does after that depends on its compiler, so a judge's verdict may differ.";
  const location = report.location && locationView(report.location, entry, warning ?? mayDiffer);
  const advice = adviceOnLimits(report, entry);
  const isUndecided = Boolean(declined) || mayBeTooSlow(report, entry);
  const view = frame(
    isUndecided ? "not-run" : verdict,
    paragraph(tally(report, entry.moves)),
    declined && paragraph(declined.why),
    advice && paragraph(advice, "note"),
    ...notes.map((note) => element("p", { className: "note" }, note)),
    failure ? failureView(failure, entry.moves, location) : location,
    declined && folded("That test's board", declined.input),
    onYourMachine(entry, isUndecided),
  );
  if (warning && !isUndecided) {
    view.classList.add("warned");
    view.querySelector("h2")?.append(", with undefined behaviour");
  }
  return view;
}

/**
 * @param {string} message a compiler's
 * @param {Entry} entry
 * @returns {Child[]} the line that it blames first, and all of it
 */
function complaintViews(message, entry) {
  const file = LANGUAGES[entry.key].file.replace(".", "\\.");
  // Clang's error, or else its note on what led into a header; then Python's and JavaScript's.
  const forms = [`^${file}:(\\d+):\\d+: (fatal )?error`, `^${file}:(\\d+):\\d+: note`, `"${file}", line (\\d+)`, `at .*${file}:(\\d+)`];
  const lines = entry.source.split("\n");
  const blamed = Number(forms.map((form) => message.match(new RegExp(form, "m"))).find(Boolean)?.[1]);
  // What is left open is missed only after the last line.
  const line = Math.min(blamed, lines.length);
  const what = message.match(/(?<=error: ).*|^\w+Error: .*/m)?.[0] ?? "";
  return [line > 0 && locationView({ line, what, text: "" }, entry), element("pre", { className: "whole" }, message)];
}

/** @type {(message: string, entry: Entry) => HTMLElement} */
export const compileErrorView = (message, entry) => frame("compile-error", ...complaintViews(message, entry));

/** @type {(declined: Declined, entry: Entry) => HTMLElement} */
export const declinedView = ({ message, complaint }, entry) =>
  frame(
    "not-run",
    paragraph(message),
    ...(complaint ? complaintViews(complaint, entry) : []),
    onYourMachine(entry, true),
  );
