// The run-time half of clang's undefined-behaviour checks, which has no WebAssembly build.

/** @import { Process } from "./process.js" */

export const CHECKS = "array-bounds,null,signed-integer-overflow,integer-divide-by-zero,return";

/** What each handler means, and whether a real machine would stop there. */
const HANDLERS = {
  out_of_bounds: { what: "an index is outside its array", isFatal: false },
  add_overflow: { what: "a signed sum overflows", isFatal: false },
  sub_overflow: { what: "a signed difference overflows", isFatal: false },
  mul_overflow: { what: "a signed product overflows", isFatal: false },
  negate_overflow: { what: "a negation overflows", isFatal: false },
  divrem_overflow: { what: "division by zero", isFatal: true },
  missing_return: { what: "a function ends without returning its value", isFatal: true },
  // WebAssembly lets a program read address 0, so only this check makes it a crash.
  type_mismatch_v1: { what: "a null pointer or an empty vector is used", isFatal: true },
};

const PREFIX = "__ubsan_handle_";
export const SYMBOLS = Object.keys(HANDLERS).map((name) => PREFIX + name);

/**
 * @param {Process} process
 * @param {string} file the user's source
 * @param {() => ArrayBuffer} memory
 * @returns {Record<string, (check: number) => void>} the handlers, by symbol
 */
export function sanitizer(process, file, memory) {
  const expected = new TextEncoder().encode(`${file}\0`);
  const handlers = Object.entries(HANDLERS).map(([name, { what, isFatal }]) => {
    /** @param {number} check points to the file's name and the line */
    const handle = (check) => {
      if (!process.run.undefined_behaviour) {
        const [named, line] = new Uint32Array(memory(), check, 2);
        const isOwn = new Uint8Array(memory(), named, expected.length).every((byte, at) => byte === expected[at]);
        if (isOwn) process.run.undefined_behaviour = { line, what };
      }
      if (isFatal) process.abort({ fault: "crash", ending: what });
    };
    return [PREFIX + name, handle];
  });
  return Object.fromEntries(handlers);
}
