// Takes a program from its text to its report.
import { counted } from "../dom.js";
import { download } from "../download.js";
import { engineFile } from "../engine/client.js";
import { compile } from "./compile.js";
import { VERDICTS } from "./report.js";
import { supervise } from "./supervise.js";

/** @import { Report } from "../engine/protocol.js" */
/** @import { Language } from "./languages.js" */

/**
 * @param {number} bytes
 * @returns {string}
 */
export function megabytes(bytes) {
  return `${(bytes / 1e6).toFixed(bytes < 1e7 ? 1 : 0)} MB`;
}

/**
 * @param {Language} language
 * @param {string} source
 * @param {number} moves
 * @param {AbortSignal} stop
 * @param {(words: string, share?: number) => void} tell hears what is being done, and how much of it
 * @returns {Promise<Report>}
 */
export async function submit({ name, file, runtime, seconds }, source, moves, stop, tell) {
  if (!runtime) throw new Error(`${name} cannot run in a browser.`);
  const files = await download(runtime, stop, (bytes, total) =>
    tell(`Downloading ${name}: ${megabytes(bytes)} of ${megabytes(total)}`, bytes / total),
  );
  tell(runtime === "clang" ? "Compiling" : `Starting ${name}`);
  const program = runtime === "clang" ? await compile({ files, file, source }, stop) : null;
  const submission = { file, source, moves, seconds };
  const job = { runtime, files: program ? new Map() : files, engine: await engineFile, submission, program };
  return supervise(job, stop, (progress) => {
    if (progress.stage === "judging") {
      tell(`Passed ${progress.passed} of ${progress.tests} boards`, progress.passed / progress.tests);
    } else {
      const aim = progress.verdict === "accepted" ? "undefined behaviour" : "a small board and the cause";
      tell(`${VERDICTS[progress.verdict]}. Looking for ${aim}: ${counted(progress.runs, "run")}`);
    }
  });
}
