// What `require` gives, and the globals. A name that node has and this page lacks ends the run
// with no verdict, where it would have looked like the program's mistake.
import assert from "node:assert";
import buffer from "node:buffer";
import events from "node:events";
import path from "node:path";
import stream from "node:stream";
import decoder from "node:string_decoder";
import util from "node:util";
// @ts-expect-error It has no types.
import structuredClone from "@ungap/structured-clone";
import { format, formatWithOptions, inspect } from "node-inspect-extracted";
import { console } from "./console.js";
import { FOLDER } from "./files.js";
import { fs } from "./fs.js";
import { host, PLACEHOLDERS } from "./host.js";
import { timing } from "./loop.js";
import { process } from "./process.js";
import { readline } from "./readline.js";

/**
 * The members of each module in the node that built the site. `scripts/guest.js` fills it in.
 * @type {Record<string, string[]>}
 */
const NODE_HAS = /** @type {any} */ (import.meta).nodeHas;

/**
 * @param {string} name
 * @param {object} module
 */
function complete(name, module) {
  for (const member of NODE_HAS[name]?.filter((member) => !(member in module)) ?? []) {
    const lack = () => host.lack(`node's \`${name === "globalThis" ? "" : `${name}.`}${member}\``);
    Reflect.set(module, member, new Proxy(function () {}, { get: lack, apply: lack, construct: lack }));
  }
}

class TextDecoder {
  /** @type {(bytes: ArrayBuffer) => string} */
  decode = (bytes) => buffer.Buffer.from(bytes ?? "").toString();
}

class TextEncoder {
  /** @type {(text: string) => Uint8Array} */
  encode = (text) => Uint8Array.from(buffer.Buffer.from(text));
}

/** @type {Record<string, object>} */
const MODULES = {
  assert,
  "assert/strict": assert.strict,
  buffer,
  console,
  events,
  fs,
  "fs/promises": fs.promises,
  module: { createRequire: () => require },
  os: { EOL: "\n", platform: () => process.platform },
  // The library would resolve against a folder of its own.
  path: { ...path, resolve: (/** @type {string[]} */ ...parts) => path.resolve(FOLDER, ...parts) },
  perf_hooks: { performance },
  process,
  readline,
  "readline/promises": readline,
  stream,
  string_decoder: decoder,
  timers: timing,
  util: { ...util, format, formatWithOptions, inspect, TextDecoder, TextEncoder },
};

/**
 * @param {string} name
 * @returns {object}
 */
export function require(name) {
  const plain = name.replace(/^node:/, "");
  return Object.hasOwn(MODULES, plain) ? MODULES[plain] : host.lack(`the module \`${name}\``);
}

const module = { exports: {} };
require.main = module;

/** What node passes to a CommonJS file. */
export const WRAPPER_ARGUMENTS = [module.exports, require, module, process.argv[1], FOLDER];

for (const name of Object.keys(PLACEHOLDERS)) Reflect.deleteProperty(globalThis, name);
Object.assign(globalThis, timing, { console, process, Buffer: buffer.Buffer, structuredClone, TextDecoder, TextEncoder });
for (const [name, members] of Object.entries({ ...MODULES, globalThis })) complete(name, members);
