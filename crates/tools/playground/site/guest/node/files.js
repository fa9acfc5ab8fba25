// The files of one run. The board is in standard input, and in every missing file with a relative name.
import { Buffer } from "node:buffer";
import { posix } from "node:path";
import { host } from "./host.js";

/** It is deep, so that `../input.txt` lies inside `ROOT` too. */
const ROOT = "/tmp/maxtile/";
export const FOLDER = `${ROOT}a/b/c/run`;
const STANDARD = ["/dev/stdin", "/dev/stdout", "/dev/stderr"];

/** @typedef {{path: string, unread?: Buffer}} OpenFile */

/**
 * By descriptor.
 * @type {OpenFile[]}
 */
const opened = STANDARD.map((path) => ({ path }));
/** @type {Map<string, string>} */
const written = new Map();
/** A call to the host is slow, so what is printed is gathered first. */
const gathered = ["", "", ""];
let hasPrinted = false;

export const isSilent = () => !hasPrinted;

/** @type {(path: string) => string} */
const resolve = (path) => posix.resolve(FOLDER, path).replace(/^\/(dev|proc\/self)\/fd\/0$/, STANDARD[0]);

/** @type {(path: string) => boolean} */
export const exists = (path) => STANDARD.includes(resolve(path)) || written.has(resolve(path));

/**
 * @param {string | number} name a path, or a descriptor
 * @param {string} flags
 * @returns {number} its descriptor
 */
export function open(name, flags) {
  if (typeof name === "number") return name;
  const path = resolve(name);
  if (!exists(path) && (!path.startsWith(ROOT) || /^([A-Za-z]:|[\\~])/.test(name))) {
    throw Object.assign(new Error(`ENOENT: no such file or directory, open '${name}'`), { code: "ENOENT" });
  }
  if (flags.startsWith("w") && !STANDARD.includes(path)) written.set(path, "");
  return opened.push({ path }) - 1;
}

/**
 * @param {number} descriptor
 * @returns {Buffer} all that is left to read
 */
export function peek(descriptor) {
  const file = opened[descriptor];
  const name = file.path === STANDARD[0] ? file.path : posix.relative(FOLDER, file.path);
  return (file.unread ??= Buffer.from(written.get(file.path) ?? host.read(name)));
}

/**
 * @param {number} descriptor
 * @param {number} [most]
 * @returns {Buffer}
 */
export function read(descriptor, most = Infinity) {
  const unread = peek(descriptor);
  opened[descriptor].unread = unread.subarray(most);
  return unread.subarray(0, most);
}

/**
 * @param {number} descriptor
 * @param {string} text
 */
export function write(descriptor, text) {
  const { path } = opened[descriptor];
  const stream = STANDARD.indexOf(path);
  if (stream < 1) return void written.set(path, (written.get(path) ?? "") + text);
  hasPrinted ||= stream === 1;
  gathered[stream] += text;
  if (gathered[stream].length > 4096) flush(stream);
}

/** @param {number} stream */
function flush(stream) {
  host.write(stream, gathered[stream]);
  gathered[stream] = "";
}

export function closeAll() {
  [1, 2].forEach(flush);
  for (const [path, text] of written) host.leaveFile(posix.relative(FOLDER, path), text);
}
