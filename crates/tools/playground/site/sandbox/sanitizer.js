// The run-time half of the checks in C and C++: clang's, which has no WebAssembly build, and libc++'s.
import { failureOf, isStackOverflow, lacking } from "./endings.js";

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
  type_mismatch_v1: { what: "a null pointer is used", isFatal: true },
};

const PREFIX = "__ubsan_handle_";
export const SYMBOLS = [...Object.keys(HANDLERS).map((name) => PREFIX + name), "__library_check_failed"];

/** A stack that fills this many frames is taken to have overflowed. */
const FRAMES = 100;
Reflect.set(Error, "stackTraceLimit", FRAMES);

/**
 * @param {unknown} error
 * @returns {number[]} the program's calls in its stack, innermost first, as offsets into the module
 */
function callsOf(error) {
  const frames = String(/** @type {Error} */ (error).stack).split("\n");
  const offsets = frames.map((frame) => Number(frame.match(/wasm-function\[\d+\]:(0x[\da-f]+)/)?.[1]));
  // Further out, after some JavaScript, are the judge's own calls.
  const start = offsets.findIndex(Boolean);
  const end = offsets.findIndex((offset, at) => at > start && !offset);
  return start < 0 ? [] : offsets.slice(start, end < 0 ? undefined : end);
}

/**
 * @param {string} message libc++'s, such as `FILE:LINE: assertion __n < size() failed: vector[] index out of bounds`
 * @returns {string}
 */
function inPlainWords(message) {
  const complaint = message.replace(/^.* failed: /, "").trim();
  const container = complaint.match(/vector|deque|string|array|bitset|span/)?.[0] ?? "container";
  return /out.of.(bounds|range)|index/.test(complaint) ? `an index is out of range for its ${container}` : complaint;
}

/**
 * @param {Process} process
 * @param {string} file the user's source
 * @param {() => ArrayBuffer} memory
 * @returns {Record<string, (address: number) => void>} the handlers, by symbol
 */
export function sanitizer(process, file, memory) {
  /** @type {(address: number) => string} */
  const textAt = (address) => {
    const bytes = new Uint8Array(memory(), address);
    return new TextDecoder().decode(bytes.subarray(0, bytes.indexOf(0)));
  };
  const handlers = Object.entries(HANDLERS).map(([name, { what, isFatal }]) => {
    /** @param {number} check points to a file's name, a line, a column and, for arithmetic, a type */
    const handle = (check) => {
      process.object(() => {
        const [named, line, , type] = new Uint32Array(memory(), check, 4);
        // The type's name follows its kind and its width.
        const isLong = !isFatal && name.endsWith("overflow") && /'long'/.test(textAt(type + 4));
        if (isLong) process.abort(lacking("a `long` of 64 bits (`long long` has them everywhere)"));
        return { what, line: textAt(named) === file ? line : null, calls: callsOf(new Error()) };
      });
      if (isFatal) process.abort({ fault: "crash", ending: process.run.objection?.what ?? what });
    };
    return [PREFIX + name, handle];
  });
  /** @param {number} message */
  const __library_check_failed = (message) =>
    process.object(() => ({ what: inPlainWords(textAt(message)), line: null, calls: callsOf(new Error()) }));
  return { ...Object.fromEntries(handlers), __library_check_failed };
}

/**
 * Notes what stopped a program that no check did, and where.
 * @param {Process} process
 * @param {unknown} error
 */
export function noteCrash(process, error) {
  if (process.run.failure || process.shortage) return;
  const calls = callsOf(error);
  // Without exceptions, libc++ prints what it would have thrown.
  const thrown = process.stderr.match(/(\w+) was thrown in -fno-exceptions mode/)?.[1];
  const assertion = process.stderr.match(/Assertion failed: (.*) \(/)?.[1];
  let what = failureOf(error).ending;
  if (thrown) what = `std::${thrown} is thrown${thrown === "out_of_range" ? ": an index is out of range" : ""}`;
  else if (assertion) what = `the assertion ${assertion} fails`;
  else if (isStackOverflow(error) || calls.length >= FRAMES) {
    what = "the recursion never ends, or goes deeper than a browser allows";
    // The innermost call is whichever found the stack full. One from the middle is of the recursion.
    calls.splice(0, calls.length / 2);
  }
  process.object(() => ({ what, line: null, calls }));
}
