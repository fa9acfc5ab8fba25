// What the page and the sandbox say to each other.

/**
 * What is to be judged. `program` is the compiled module of a C or C++ source.
 * @typedef {object} Job
 * @property {"python" | "javascript" | "clang"} runtime
 * @property {Map<string, Blob>} files the runtime's own files
 * @property {Blob} engine the project's Rust code
 * @property {{file: string, source: string, moves: number, seconds: number}} submission
 * @property {Uint8Array<ArrayBuffer> | null} program
 * @property {Map<string, Run[]>} earlier the runs of this job in sandboxes that had to be ended
 */

/**
 * One run on one board. `src/runner.rs` reads it.
 * @typedef {object} Run
 * @property {string} stdout
 * @property {string} stderr
 * @property {number} seconds
 * @property {boolean} read_input
 * @property {string | null} local_file the file that it opened in place of standard input
 * @property {{line: number, what: string} | null} undefined_behaviour
 * @property {Failure | null} failure
 */

/** @typedef {{fault: "crash" | "timeout" | "out-of-memory" | "endless-output", ending: string}} Failure */

/**
 * @typedef {{kind: "started", input: string}
 *   | {kind: "ended", input: string, run: Run}
 *   | {kind: "progress", progress: import("../engine/protocol.js").JudgeProgress}
 *   | {kind: "report", report: import("../engine/protocol.js").Report}
 *   | {kind: "compile-error", message: string}
 *   | {kind: "broken", message: string}} Message
 */

export const MEMORY_LIMIT_MB = 512;

/** A source that its language does not accept. The message is the compiler's. */
export class CompileError extends Error {}

/**
 * A run that has done nothing yet.
 * @returns {Run}
 */
export function blankRun() {
  return {
    stdout: "",
    stderr: "",
    seconds: 0,
    read_input: false,
    local_file: null,
    undefined_behaviour: null,
    failure: null,
  };
}
