// The parts of node that solutions use. It runs inside QuickJS, before the solution.
import { format } from "./format.js";
import { createInterface, fs, later, nextEvent, stdin } from "./input.js";

/** @type {{hostWrite(descriptor: number, text: string): void, hostExit(status: number): void}} */
const { hostWrite, hostExit } = /** @type {any} */ (globalThis);

/** A call to the host is slow, so text is gathered first. */
class Output {
  isUsed = false;
  #gathered = "";

  /** @param {number} fd */
  constructor(fd) {
    this.fd = fd;
  }

  /** @type {(text: unknown) => boolean} */
  write(text) {
    this.isUsed = true;
    this.#gathered += String(text);
    if (this.#gathered.length > 4096) this.flush();
    return true;
  }

  flush() {
    hostWrite(this.fd, this.#gathered);
    this.#gathered = "";
  }
}

const [stdout, stderr] = [new Output(1), new Output(2)];

function flushOutput() {
  stdout.flush();
  stderr.flush();
}

/** @type {Error | undefined} */
let lastError;

/**
 * Called for every new error. Leaves this file's own frames out of its stack.
 * @param {Error} error
 * @param {{getFunctionName(): string | null, getFileName(): string | null, getLineNumber(): number}[]} frames
 * @returns {string}
 */
function prepareStackTrace(error, frames) {
  lastError = error;
  return frames
    .filter((frame) => frame.getLineNumber() > 0 && frame.getFileName() !== "node:internal")
    .map(
      (frame) =>
        `    at ${frame.getFunctionName() ?? "<anonymous>"} (${frame.getFileName()}:${frame.getLineNumber()})\n`,
    )
    .join("");
}
Object.assign(Error, { prepareStackTrace });

/** QuickJS tells nobody of a rejected promise. An error and then no output is taken for one. */
function throwIfRejected() {
  if (lastError && !stdout.isUsed) throw lastError;
}

/** @type {(to: Output) => (...values: unknown[]) => void} */
const printer =
  (to) =>
  (...values) =>
    void to.write(`${format(values)}\n`);
const [log, error] = [printer(stdout), printer(stderr)];

const process = {
  stdin,
  stdout,
  stderr,
  platform: "linux",
  argv: ["node", "solution.js"],
  env: {},
  cwd: () => ".",
  on() {},
  nextTick: queueMicrotask,
  exit(status = 0) {
    flushOutput();
    hostExit(status);
    throw new Error("process.exit");
  },
};

/** @type {(...parts: string[]) => string} */
const join = (...parts) => parts.join("/");
/** @type {(descriptor: number | string, text: unknown) => void} */
const writeSync = (descriptor, text) => {
  if (descriptor === 1 || descriptor === "/dev/stdout") stdout.write(text);
  if (descriptor === 2) stderr.write(text);
};

/** @type {Record<string, object>} */
const MODULES = {
  fs: { ...fs, writeSync, writeFileSync: writeSync },
  os: { EOL: "\n" },
  path: { join, resolve: join },
  process,
  readline: { createInterface },
  "readline/promises": { createInterface },
};

const module = { exports: {} };

/**
 * @param {string} name
 * @returns {object}
 */
function load(name) {
  const found = MODULES[name.replace(/^node:/, "")];
  if (found) return found;
  throw new Error(`Cannot find module '${name}'. This page has ${Object.keys(MODULES).join(", ")}.`);
}

/**
 * @param {any} value
 * @returns {any}
 */
function structuredClone(value) {
  if (value === null || typeof value !== "object") return value;
  if (Array.isArray(value)) return value.map(structuredClone);
  if (ArrayBuffer.isView(value)) return /** @type {Uint8Array} */ (value).slice();
  if (value instanceof Map) return new Map(structuredClone([...value]));
  if (value instanceof Set) return new Set(structuredClone([...value]));
  return Object.fromEntries(structuredClone(Object.entries(value)));
}

Object.assign(globalThis, {
  console: { log, info: log, debug: log, table: log, dir: log, error, warn: error, time() {}, timeEnd: log },
  process,
  module,
  exports: module.exports,
  require: Object.assign(load, { main: module }),
  global: globalThis,
  __dirname: ".",
  Buffer: { concat: (/** @type {unknown[]} */ chunks) => chunks.join("") },
  setTimeout: later,
  setImmediate: later,
  structuredClone,
  nextEvent,
  flushOutput,
  throwIfRejected,
});
