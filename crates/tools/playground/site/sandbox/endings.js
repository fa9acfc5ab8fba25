// What an error from the browser means for a run. Each browser has its own words.

/** @import { Failure } from "./protocol.js" */

export const STACK_OVERFLOW = "stack overflow";
export const NO_MEMORY = "This browser would not give it the memory that a judge allows. Closing other tabs may help.";
export const TOO_OLD = "This browser is too old for this language's runtime. A current Chrome, Firefox or Safari runs it.";

/** @type {(why: string) => Failure} */
export const declined = (why) => ({ fault: "declined", ending: why });

/** @type {(what: string) => Failure} */
export const lacking = (what) => declined(`It needs ${what}, which this page does not have.`);

/** @type {(error: unknown) => boolean} */
export const isStackOverflow = (error) => /call stack size|too much recursion/i.test(String(error));

/** @type {(error: unknown) => boolean} */
const isFailedAllocation = (error) => /out of memory|allocat|(failed|unable) to grow/i.test(String(error));

/**
 * @param {unknown} error thrown while a runtime was started, or a program ran
 * @returns {string | null} why the browser is at fault, if it is
 */
export function browsersFault(error) {
  if (error instanceof WebAssembly.CompileError) return TOO_OLD;
  return isFailedAllocation(error) ? NO_MEMORY : null;
}

/**
 * @param {unknown} error thrown out of a program's run
 * @returns {Failure}
 */
export function failureOf(error) {
  const why = browsersFault(error);
  if (why) return declined(why);
  if (isStackOverflow(error)) return { fault: "crash", ending: STACK_OVERFLOW };
  const words = error instanceof Error ? error.message : String(error);
  if (/out of bounds/i.test(words)) return { fault: "crash", ending: "memory is used that is not the program's" };
  return { fault: "crash", ending: /unreachable/i.test(words) ? "aborted" : words };
}
