// A program's memory: capped, and for an interpreter put back as it was after every run.
import { declined, NO_MEMORY } from "./endings.js";

/** @import { Execute, Process } from "./process.js" */

export const PAGE_BYTES = 1 << 16;
const PAGES_PER_MB = (1 << 20) / PAGE_BYTES;

/**
 * Grows a memory, or notes why not and throws.
 * @param {Process} process
 * @param {WebAssembly.Memory} memory
 * @param {{pages: number, taken: number, megabytes: number}} request `taken` pages count against the limit so far
 * @returns {number} its former size in pages
 */
export function grow(process, memory, { pages, taken, megabytes }) {
  const limit = megabytes * PAGES_PER_MB;
  if (taken + pages > limit) {
    const asked = `It asks for ${Math.round(pages / PAGES_PER_MB)} MB at once.`;
    process.shortage =
      taken < limit / 4
        ? declined(`${asked} A judge counts only the memory that is used, and a browser cannot tell how much that is.`)
        : { fault: "out-of-memory", ending: `ended at ${megabytes} MB of memory` };
    throw new RangeError("past the memory limit");
  }
  process.shortage = declined(NO_MEMORY);
  const before = WebAssembly.Memory.prototype.grow.call(memory, pages);
  process.shortage = null;
  return before;
}

/**
 * Makes every call of `execute` start from the bytes that `memory` holds now. All of an
 * interpreter's state is in them, so this is as good as a new process, and far quicker.
 * @param {WebAssembly.Memory} memory
 * @param {number} megabytes
 * @param {Execute} execute
 * @returns {Execute}
 */
export function isolated(memory, megabytes, execute) {
  const pristine = new Uint8Array(memory.buffer).slice();
  return (process) => {
    memory.grow = (pages) => grow(process, memory, { pages, taken: memory.buffer.byteLength / PAGE_BYTES, megabytes });
    try {
      return execute(process);
    } finally {
      new Uint8Array(memory.buffer).set(pristine);
    }
  };
}
