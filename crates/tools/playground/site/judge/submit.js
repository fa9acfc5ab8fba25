// Takes a program from its text to its report.
import { counted } from "../dom.js";
import { download } from "../download.js";
import { engineFile } from "../engine/client.js";
import { declined } from "../sandbox/endings.js";
import { compile, lineOf } from "./compile.js";
import { LANGUAGES, onCommandLine } from "./languages.js";
import { supervise } from "./supervise.js";

/** @import { Report } from "../engine/protocol.js" */
/** @import { Failure } from "../sandbox/protocol.js" */
/** @import { Language } from "./languages.js" */

/** @typedef {{key: string, source: string, moves: number}} Entry `key` is its language's, in `LANGUAGES` */

/**
 * @typedef {object} Listener
 * @property {(words: string, share?: number) => void} tell hears what is being done, and how much of it
 * @property {(report: Report) => void} onVerdict gets a rejection before it is explained
 */

/**
 * @param {number} bytes
 * @returns {string}
 */
export function megabytes(bytes) {
  return `${(bytes / 1e6).toFixed(bytes < 1e7 ? 1 : 0)} MB`;
}

/**
 * @param {Language} language
 * @returns {Failure}
 */
function overtime({ name, seconds, isFarSlower }) {
  if (!isFarSlower) return { fault: "timeout", ending: `ended after ${seconds} s` };
  return declined(`Its time cannot be judged here. It had not ended after ${seconds} s, but ${name} can be a hundred times slower here.`);
}

/**
 * @param {Entry} entry
 * @param {AbortSignal} stop
 * @param {Listener} listener
 * @returns {Promise<Report>}
 */
export async function submit({ key, source, moves }, stop, { tell, onVerdict }) {
  const { name, file, runtime, seconds } = LANGUAGES[key];
  if (!runtime) throw new Error(`${name} cannot run in a browser.`);
  const files = await download(runtime, stop, (bytes, total) =>
    tell(`Downloading ${name}: ${megabytes(bytes)} of ${megabytes(total)}`, bytes / total),
  );
  tell(runtime === "clang" ? "Compiling" : `Starting ${name}`);
  const program = runtime === "clang" ? await compile({ files, file, source }, stop) : null;

  /** @type {(report: Report) => Promise<Report>} */
  const located = async (report) => {
    if (!report.objection || !program) return report;
    const { what, calls } = report.objection;
    const line = report.objection.line ?? (await lineOf({ files, program, file }, calls, stop));
    return { ...report, location: { line, what, text: source.split("\n")[Number(line) - 1]?.trim() ?? "" } };
  };
  const submission = { file, source, moves, seconds, megabytes: onCommandLine(key).megabytes };
  const job = { runtime, files: program ? new Map() : files, engine: await engineFile, submission, program };
  /** @type {Promise<void> | undefined} */
  let verdictShown;
  const report = await supervise(job, overtime(LANGUAGES[key]), stop, (progress) => {
    if (progress.stage === "judged") {
      // Should this fail, so does the same for the whole report.
      verdictShown ??= located(progress.report).then(onVerdict, () => {});
    } else if (progress.stage === "explaining") {
      tell(`Looking for a smaller board and the cause: ${counted(progress.runs, "run")}`);
    } else if (!verdictShown) {
      tell(`Passed ${progress.passed} of ${progress.tests} boards`, progress.passed / progress.tests);
    }
  });
  await verdictShown;
  return located(report);
}
