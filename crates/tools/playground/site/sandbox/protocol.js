// What the page and the sandbox say to each other.

/**
 * @typedef {object} Submission
 * @property {string} file
 * @property {string} source
 * @property {number} moves
 * @property {number} seconds the time limit here
 * @property {number} megabytes the memory limit
 */

/**
 * What is to be judged. `program` is the compiled module of a C or C++ source.
 * @typedef {object} Job
 * @property {"python" | "javascript" | "clang"} runtime
 * @property {Map<string, Blob>} files the runtime's own files
 * @property {Blob} engine the project's Rust code
 * @property {Submission} submission
 * @property {Uint8Array<ArrayBuffer> | null} program
 * @property {Map<string, Run[]>} earlier the runs of this job in sandboxes that had to be ended, by their key
 */

/**
 * One run on one board. `src/runner.rs` reads it.
 * @typedef {object} Run
 * @property {string} stdout
 * @property {string} stderr
 * @property {number} seconds
 * @property {boolean} read_input
 * @property {string | null} local_file the file that it opened in place of standard input
 * @property {string | null} output_file the file that `stdout` was taken from
 * @property {Objection | null} objection
 * @property {Failure | null} failure
 */

/**
 * The first thing that went wrong in a run of C or C++.
 * @typedef {object} Objection
 * @property {string} what
 * @property {number | null} line if the check itself knows it
 * @property {number[]} calls the stack, innermost first, as offsets into the module
 */

/**
 * A declined run says nothing about the program, and its `ending` says why, in sentences.
 * @typedef {{fault: "crash" | "timeout" | "out-of-memory" | "endless-output" | "declined", ending: string}} Failure
 */

/**
 * An objection is sent at once, since the run may never end.
 * @typedef {{kind: "started", key: string}
 *   | {kind: "objected", objection: Objection}
 *   | {kind: "ended", key: string, run: Run}
 *   | {kind: "progress", progress: import("../engine/protocol.js").JudgeProgress}
 *   | {kind: "report", report: import("../engine/protocol.js").Report}
 *   | {kind: "compile-error" | "declined" | "broken", message: string}} Message
 */

/** A source that its language does not accept. The message is the compiler's. */
export class CompileError extends Error {}

/** A program that cannot be judged here. The message says why, in sentences. */
export class Declined extends Error {
  /**
   * @param {string} why
   * @param {string} [complaint] the compiler's
   */
  constructor(why, complaint = "") {
    super(why);
    this.complaint = complaint;
  }
}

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
    output_file: null,
    objection: null,
    failure: null,
  };
}
