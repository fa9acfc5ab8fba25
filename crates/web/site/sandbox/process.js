// One run of a program: its input, its output and how it ends, whatever the language.
import { blankRun, MEMORY_LIMIT_MB } from "./protocol.js";

/** @import { Failure, Run } from "./protocol.js" */
/** @typedef {(process: Process) => number} Execute runs the program, and gives its exit status */

const OUTPUT_LIMIT = 4 << 20;
/** Of a long stream, this many characters are kept from each end. */
const KEPT = 4096;

/** @type {Failure} */
export const OUT_OF_MEMORY = { fault: "out-of-memory", ending: `ended at ${MEMORY_LIMIT_MB} MB of memory` };

class Stream {
  #decoder = new TextDecoder();
  #head = "";
  #tail = "";
  #isCut = false;

  /** @param {Uint8Array | string} chunk */
  add(chunk) {
    const text = typeof chunk === "string" ? chunk : this.#decoder.decode(chunk, { stream: true });
    const room = KEPT - this.#head.length;
    this.#head += text.slice(0, room);
    this.#tail += text.slice(room);
    if (this.#tail.length > 2 * KEPT) {
      this.#tail = this.#tail.slice(-KEPT);
      this.#isCut = true;
    }
  }

  /** @returns {string} */
  text() {
    return `${this.#head}${this.#isCut ? "\n...\n" : ""}${this.#tail}`.toWellFormed();
  }
}

export class Process {
  run = blankRun();
  /** Whether its last request for memory was turned down. */
  lacksMemory = false;
  #streams = [new Stream(), new Stream()];
  #written = 0;

  /** @param {string} input */
  constructor(input) {
    this.input = input;
  }

  /**
   * @param {number} descriptor 1 for standard output, 2 for standard error
   * @param {Uint8Array | string} chunk
   */
  write(descriptor, chunk) {
    this.#streams[descriptor - 1].add(chunk);
    this.#written += chunk.length;
    if (this.#written > OUTPUT_LIMIT) {
      this.abort({ fault: "endless-output", ending: `ended after ${OUTPUT_LIMIT >> 20} MB of output` });
    }
  }

  /**
   * Notes that the program reads the board, from standard input or from a file of any name.
   * @param {string} [path]
   * @returns {string}
   */
  read(path = "/dev/stdin") {
    this.run.read_input = true;
    if (!/^\/?dev\/stdin$/.test(path)) this.run.local_file ??= path;
    return this.input;
  }

  /**
   * Ends the run from inside a call that the program made.
   * @param {Failure} failure
   * @returns {never}
   */
  abort(failure) {
    this.run.failure ??= failure;
    throw new Error(failure.ending);
  }

  /**
   * @param {Execute} execute
   * @returns {Run}
   */
  watch(execute) {
    const started = performance.now();
    let ending = null;
    try {
      const status = execute(this);
      if (status !== 0) ending = `exit status: ${status}`;
    } catch (error) {
      ending =
        error instanceof RangeError ? "stack overflow" : String(error).replace("RuntimeError: unreachable", "aborted");
    }
    if (ending) this.run.failure ??= this.lacksMemory ? OUT_OF_MEMORY : { fault: "crash", ending };
    const [stdout, stderr] = this.#streams.map((stream) => stream.text());
    return { ...this.run, stdout, stderr, seconds: (performance.now() - started) / 1000 };
  }
}
