// What lies outside QuickJS. `sandbox/javascript.js` is the other side.

/**
 * @typedef {object} Host
 * @property {(path: string) => string} read the board, noting that it came by this name
 * @property {(descriptor: number, text: string) => void} write
 * @property {(path: string, text: string) => void} leaveFile
 * @property {(status: number) => void} exit
 * @property {(what: string) => never} lack ends the run with no verdict, since it needs `what`
 */

/** @type {Host} */
export const host = Reflect.get(globalThis, "maxtileHost");
Reflect.deleteProperty(globalThis, "maxtileHost");

/** The libraries look for these as they load, and have no use for them afterwards. */
export const PLACEHOLDERS = {
  self: { AbortController: {}, AbortSignal: {} },
  process: { env: {} },
  console: {},
  Atomics: {},
  URL: class {},
};
Object.assign(globalThis, PLACEHOLDERS, { global: globalThis });
