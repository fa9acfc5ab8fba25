// Node's ways to read input, and the event loop that they need. It runs inside QuickJS.

/** @typedef {(...values: any[]) => unknown} Listener */

/** @type {{hostRead(path: string): string}} */
const { hostRead } = /** @type {any} */ (globalThis);

/** @type {Listener[]} */
const events = [];

/** @param {Listener} event */
export function later(event) {
  events.push(event);
}

/** @returns {boolean} whether there was an event to run */
export function nextEvent() {
  const event = events.shift();
  event?.();
  return event !== undefined;
}

/**
 * @param {number | string} path
 * @returns {string}
 */
function read(path) {
  const name = path === 0 ? "/dev/stdin" : String(path);
  if (name === "/dev/stdin" || !/^(\/|[A-Za-z]:)/.test(name)) return hostRead(name);
  throw new Error(`ENOENT: no such file or directory, open '${name}'`);
}

class Emitter {
  /** @type {Record<string, Listener[]>} */
  #listeners = {};

  /** @type {(name: string, listener: Listener) => this} */
  on(name, listener) {
    this.#listeners[name] = [...(this.#listeners[name] ?? []), listener];
    return this;
  }

  /** @type {(name: string, listener: Listener) => this} */
  once(name, listener) {
    /** @type {(...values: unknown[]) => void} */
    const first = (...values) => {
      this.#listeners[name] = this.#listeners[name].filter((other) => other !== first);
      listener(...values);
    };
    return this.on(name, first);
  }

  /** @type {(name: string, ...values: unknown[]) => void} */
  emit(name, ...values) {
    for (const listener of this.#listeners[name] ?? []) listener(...values);
  }
}

class Input extends Emitter {
  /** @param {number | string} path */
  constructor(path) {
    super();
    this.fd = path;
  }

  /** @type {(name: string, listener: Listener) => this} */
  on(name, listener) {
    if (name === "data") {
      later(() => listener(read(this.fd)));
      later(() => this.emit("end"));
      later(() => this.emit("close"));
    }
    return super.on(name, listener);
  }

  setEncoding() {
    return this;
  }

  resume() {
    return this;
  }

  async *[Symbol.asyncIterator]() {
    yield read(this.fd);
  }
}

class Lines extends Emitter {
  #isOpen = true;
  /** @type {Listener | null} */
  #asker = null;
  /** @type {string[]} */
  #lines;

  /** @param {Input} input */
  constructor(input) {
    super();
    this.#lines = read(input.fd).trimEnd().split("\n");
    later(() => this.#deliver());
  }

  #deliver() {
    const line = this.#lines.shift();
    if (line === undefined) return this.close();
    later(() => this.#deliver());
    const asker = this.#asker;
    this.#asker = null;
    if (asker) asker(line);
    else this.emit("line", line);
  }

  /** @type {(prompt: string, answer?: Listener) => Promise<string>} */
  question(_prompt, answer) {
    return new Promise((resolve) => {
      this.#asker = answer ?? resolve;
    });
  }

  close() {
    if (!this.#isOpen) return;
    this.#isOpen = false;
    this.emit("close");
  }

  async *[Symbol.asyncIterator]() {
    yield* this.#lines.splice(0);
  }
}

export const stdin = new Input(0);

/** @type {(options: Input | {input: Input}) => Lines} */
export const createInterface = (options) => new Lines(options instanceof Input ? options : options.input);

// Text stands in for a Buffer: solutions only ever turn one into a string.
export const fs = {
  readFileSync: read,
  existsSync: (/** @type {string} */ path) => path === "/dev/stdin",
  createReadStream: (/** @type {string} */ path) => new Input(path),
  /** @type {(path: string, ...rest: any[]) => void} */
  readFile: (path, ...rest) => later(() => rest.at(-1)(null, read(path))),
};
