// Node's `fs`, as far as reading a board and writing an answer go.
import { Buffer } from "node:buffer";
import { Readable, Writable } from "node:stream";
import { exists, open, peek, read, write } from "./files.js";
import { setImmediate } from "./loop.js";

/** @typedef {string | number} Name a path, or a descriptor */
/** @typedef {BufferEncoding | {encoding?: BufferEncoding, flag?: string, fd?: number} | null} Options */

/** @type {(options?: Options) => {encoding?: BufferEncoding, flag?: string, fd?: number}} */
const spelledOut = (options) => (typeof options === "string" ? { encoding: options } : (options ?? {}));

/** @type {(name: Name, options?: Options) => Buffer | string} */
function readFileSync(name, options) {
  const [bytes, { encoding }] = [read(open(name, "r")), spelledOut(options)];
  return encoding ? bytes.toString(encoding) : bytes;
}

/** @type {(descriptor: number, into: Uint8Array, offset?: number | {offset?: number, length?: number}, length?: number) => number} */
function readSync(descriptor, into, offset = 0, length) {
  if (typeof offset === "object") return readSync(descriptor, into, offset?.offset, offset?.length);
  const bytes = read(descriptor, length ?? into.length - offset);
  into.set(bytes, offset);
  return bytes.length;
}

/** @type {(descriptor: number, data: string | Uint8Array) => number} */
function writeSync(descriptor, data) {
  // As in node, this throws for a number.
  const bytes = Buffer.from(data);
  write(descriptor, bytes.toString());
  return bytes.length;
}

/** @type {(name: Name, data: string | Uint8Array, options?: Options) => void} */
const writeFileSync = (name, data, options) => void writeSync(open(name, spelledOut(options).flag ?? "w"), data);

/** @type {(name: Name, options?: Options) => Readable & {fd: number}} */
function createReadStream(name, options) {
  const { encoding, fd = open(name, "r") } = spelledOut(options);
  const supply = () => {
    const bytes = read(fd);
    stream.push(bytes.length > 0 ? bytes : null);
  };
  const stream = new Readable({ encoding, read: () => void setImmediate(supply) });
  return Object.assign(stream, { fd });
}

/** @type {(name: Name) => Writable & {fd: number}} */
function createWriteStream(name) {
  const fd = open(name, "w");
  const stream = new Writable({
    decodeStrings: false,
    write(chunk, _encoding, done) {
      write(fd, chunk.toString());
      done();
    },
  });
  return Object.assign(stream, { fd });
}

/** @type {(work: (...values: any[]) => unknown) => (...values: any[]) => Promise<unknown>} */
const promised =
  (work) =>
  (...values) =>
    new Promise((resolve) => setImmediate(resolve)).then(() => work(...values));

/** @type {(work: (...values: any[]) => unknown) => (...values: any[]) => void} */
const withCallback =
  (work) =>
  (...values) => {
    const done = values.pop();
    promised(work)(...values).then(
      (result) => setImmediate(done, null, result),
      (error) => setImmediate(done, error),
    );
  };

export const fs = {
  readFileSync,
  readSync,
  writeSync,
  writeFileSync,
  createReadStream,
  createWriteStream,
  existsSync: exists,
  openSync: (/** @type {string} */ path, flags = "r") => open(path, flags),
  closeSync() {},
  fstatSync: (/** @type {number} */ descriptor) => ({ size: peek(descriptor).length }),
  appendFileSync: (/** @type {Name} */ name, /** @type {string} */ data) => writeFileSync(name, data, { flag: "a" }),
  readFile: withCallback(readFileSync),
  writeFile: withCallback(writeFileSync),
  promises: { readFile: promised(readFileSync), writeFile: promised(writeFileSync) },
};
