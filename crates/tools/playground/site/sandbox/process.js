// One run of a program: its input, its output and how it ends, whatever the language.
import { failureOf } from "./endings.js";
import { blankRun } from "./protocol.js";

/** @import { Failure, Objection, Run } from "./protocol.js" */
/** @typedef {(process: Process) => number} Execute runs the program, and gives its exit status */

/** Standard output is wrong long before it is this long. A judge ignores the rest, so it gets the command line's limit. */
const OUTPUT_LIMIT_MB = { stdout: 4, elsewhere: 64 };
/** Of a long stream, this many characters are kept from each end. */
const KEPT = 4096;

class Stream {
  #decoder = new TextDecoder();
  #head = "";
  #tail = "";
  #isCut = false;
  #headLength;
  length = 0;

  /** @param {number} headLength */
  constructor(headLength) {
    this.#headLength = headLength;
  }

  /** @param {Uint8Array | string} chunk */
  add(chunk) {
    this.length += chunk.length;
    const text = typeof chunk === "string" ? chunk : this.#decoder.decode(chunk, { stream: true });
    const room = this.#headLength - this.#head.length;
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
  /**
   * What it means that its last request for memory was turned down, should it now fail.
   * @type {Failure | null}
   */
  shortage = null;
  /** @type {(objection: Objection) => void} */
  onObjection = () => {};
  #streams;
  #transcriptBytes;
  #bytesElsewhere = 0;
  /** @type {Map<string, Uint8Array | string>} */
  #filesLeft = new Map();

  /**
   * @param {string} input
   * @param {number} [transcriptBytes] keeps this much of the start of each stream, and ends the run after it
   */
  constructor(input, transcriptBytes) {
    this.input = input;
    this.#transcriptBytes = transcriptBytes ?? Infinity;
    this.#streams = [1, 2].map(() => new Stream(transcriptBytes ?? KEPT));
  }

  /**
   * @param {number} descriptor 1 for standard output, 2 for standard error
   * @param {Uint8Array | string} chunk
   */
  write(descriptor, chunk) {
    const stream = this.#streams[descriptor - 1];
    stream.add(chunk);
    this.#limit(stream.length, this.#transcriptBytes);
    if (descriptor === 1) this.#limit(stream.length, OUTPUT_LIMIT_MB.stdout << 20);
    else this.countWritten(chunk.length);
  }

  /** @param {number} bytes written to anything but standard output */
  countWritten(bytes) {
    this.#bytesElsewhere += bytes;
    this.#limit(this.#bytesElsewhere, OUTPUT_LIMIT_MB.elsewhere << 20);
  }

  /** @type {(bytes: number, most: number) => void} */
  #limit(bytes, most) {
    if (bytes > most) this.abort({ fault: "endless-output", ending: `ended after ${most >> 20} MB of output` });
  }

  /** @returns {string} its standard error so far */
  get stderr() {
    return this.#streams[1].text();
  }

  /**
   * Notes that the program reads the board, from standard input or from a file of any name.
   * @param {string} [path]
   * @returns {string}
   */
  read(path = "/dev/stdin") {
    this.run.read_input = true;
    if (path !== "/dev/stdin") this.run.local_file ??= path;
    return this.input;
  }

  /**
   * Notes a file that it has written. As on the command line, a lone one stands in for no output.
   * @param {string} path
   * @param {Uint8Array | string} content
   */
  leaveFile(path, content) {
    if (content.length > 0) this.#filesLeft.set(path, content);
  }

  /** @param {() => Objection} describe is called only for a run's first objection */
  object(describe) {
    if (this.run.objection) return;
    this.run.objection = describe();
    this.onObjection(this.run.objection);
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
    try {
      const status = execute(this);
      if (status !== 0) this.run.failure ??= this.shortage ?? { fault: "crash", ending: `exit status: ${status}` };
    } catch (error) {
      this.run.failure ??= this.shortage ?? failureOf(error);
    }
    const [stdout] = this.#streams;
    if (!this.run.failure && !stdout.text().trim() && this.#filesLeft.size === 1) {
      const [[path, content]] = this.#filesLeft;
      stdout.add(content);
      this.run.output_file = path;
    }
    return { ...this.run, stdout: stdout.text(), stderr: this.stderr, seconds: (performance.now() - started) / 1000 };
  }
}
