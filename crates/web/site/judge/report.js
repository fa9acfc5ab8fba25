// The verdict and its explanation. All that a program printed goes in as text.
import { drawBoard } from "maxtile-report/board.js";
import { counted, duration, element, prose } from "../dom.js";
import { linkTo } from "../link.js";

/** @import { Failure, Report } from "../engine/protocol.js" */
/** @import { Language } from "./languages.js" */

/** @type {Record<string, string>} */
export const VERDICTS = {
  accepted: "Accepted",
  "wrong-answer": "Wrong answer",
  "time-limit": "Time limit exceeded",
  "memory-limit": "Memory limit exceeded",
  crash: "Crash",
  "compile-error": "Compile error",
};

/**
 * @param {string} verdict
 * @param {(Node | string | false | null)[]} children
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

/**
 * @param {Failure} failure
 * @param {number} moves
 * @returns {HTMLElement}
 */
function failureView(failure, moves) {
  const { title, board, input, expected, got, stdout, stderr, explanation = [], area, mistakes = [] } = failure;
  const figures = [
    ["Expected", String(expected)],
    ["Got", got],
  ].flatMap(([name, value]) => [element("dt", {}, name), element("dd", {}, value)]);
  const findings = explanation.flatMap(({ heading, text, list }) => [
    heading && element("h3", {}, heading),
    text && element("p", {}, ...prose(text)),
    list.length > 0 && element("ul", {}, ...list.map((item) => element("li", {}, ...prose(item)))),
  ]);
  const view = element(
    "div",
    { className: "failure" },
    element("h3", {}, `${title} on this board`),
    element("div", { className: "evidence" }, drawBoard(board), element("dl", {}, ...figures)),
    element("p", {}, element("a", { href: linkTo("study", { board, moves }) }, "Study this board")),
    ...findings,
    folded("The board as input", input),
    folded("Its standard output", stdout),
    folded("Its standard error", stderr),
  );
  Object.assign(view.dataset, { area: area ?? "", mistakes: mistakes.join(" ") });
  return view;
}

/**
 * @param {NonNullable<Report["location"]>} location
 * @param {string | null} warning
 * @param {(line: number) => void} showLine
 * @returns {HTMLElement}
 */
function locationView({ line, text, what }, warning, showLine) {
  const button = element("button", { type: "button", onclick: () => showLine(line) }, `Line ${line}`);
  return element(
    "div",
    { className: "note location" },
    warning && element("p", {}, warning),
    element("p", {}, button, " ", what),
    element("pre", {}, text),
  );
}

/**
 * @param {Report} report
 * @param {Language} language
 * @param {number} moves
 * @param {(line: number) => void} showLine
 * @returns {HTMLElement}
 */
export function reportView(
  { verdict, passed, tests, slowest_seconds, notes, location, warning, failure },
  language,
  moves,
  showLine,
) {
  const isAccepted = verdict === "accepted";
  const tally = isAccepted
    ? `It is right on all ${counted(tests, "board")}. The slowest took ${duration(slowest_seconds)}.`
    : `It passed ${passed} of ${counted(tests, "board")}, and failed the next.`;
  const command = `maxtile ${isAccepted ? "fuzz" : "judge"} --moves ${moves} ${language.file}`;
  const further = isAccepted
    ? `To try more boards, under a judge's time limit, run \`${command}\`.`
    : verdict === "time-limit" && `A browser is slower than a judge. For the real time, run \`${command}\`.`;
  return frame(
    verdict,
    element("p", {}, tally),
    ...notes.map((note) => element("p", { className: "note" }, note)),
    location && locationView(location, warning, showLine),
    failure && failureView(failure, moves),
    further && element("p", { className: "quiet" }, ...prose(further)),
  );
}

/**
 * @param {string} message the compiler's
 * @returns {HTMLElement}
 */
export function compileErrorView(message) {
  return frame("compile-error", element("pre", {}, message));
}
