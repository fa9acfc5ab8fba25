// Node's `readline`, for input that is no terminal. No library has it for a browser.
import { EventEmitter } from "node:events";
import { Readable } from "node:stream";

/** @typedef {import("node:stream").Writable} Writable */
/** @typedef {{input: Readable, output?: Writable, prompt?: string}} Options */

class Interface extends EventEmitter {
  closed = false;
  /** @type {((line: string) => void) | undefined} */
  #asker;
  #unfinished = "";
  #prompt;

  /**
   * @param {Options | Readable} options
   * @param {Writable} [output]
   */
  constructor(options, output) {
    super();
    const settings = options instanceof Readable ? { input: options, output } : options;
    this.input = settings.input;
    this.output = settings.output;
    this.#prompt = settings.prompt ?? "> ";
    this.input.on("data", this.#take).on("end", this.#finish).resume();
  }

  /** As in node, the rest of a chunk's lines still come after `close`. */
  #take = (/** @type {unknown} */ chunk) => {
    const lines = `${this.#unfinished}${chunk}`.split(/\r?\n/);
    this.#unfinished = lines.pop() ?? "";
    for (const line of lines) {
      const asker = this.#asker;
      this.#asker = undefined;
      if (asker) asker(line);
      else this.emit("line", line);
    }
  };

  #finish = () => {
    if (this.#unfinished) this.emit("line", this.#unfinished);
    this.close();
  };

  /** @type {(query: string, answer?: (line: string) => void) => Promise<string>} */
  question(query, answer) {
    this.output?.write(query);
    return new Promise((resolve) => (this.#asker ??= answer ?? resolve));
  }

  /** @param {string} prompt */
  setPrompt(prompt) {
    this.#prompt = prompt;
  }

  prompt() {
    this.output?.write(this.#prompt);
  }

  pause() {
    this.input.pause();
    return this;
  }

  resume() {
    this.input.resume();
    return this;
  }

  close() {
    if (this.closed) return;
    this.closed = true;
    this.input.off("data", this.#take).off("end", this.#finish).pause();
    this.emit("close");
  }

  /** @type {AsyncIterator<string> | undefined} */
  #iterator;

  [Symbol.asyncIterator]() {
    if (!this.#iterator) {
      const lines = new Readable({ objectMode: true, read() {} });
      this.on("line", (line) => lines.push(line)).on("close", () => lines.push(null));
      this.#iterator = lines[Symbol.asyncIterator]();
    }
    return this.#iterator;
  }
}

export const readline = {
  Interface,
  createInterface: (/** @type {Options} */ options, /** @type {Writable} */ output) => new Interface(options, output),
};
