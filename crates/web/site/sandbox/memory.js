// An interpreter's memory: capped, and put back as it was after every run.
import { MEMORY_LIMIT_MB } from "./protocol.js";

/** @import { Execute } from "./process.js" */

export const PAGE_BYTES = 1 << 16;
export const LIMIT_PAGES = (MEMORY_LIMIT_MB << 20) / PAGE_BYTES;

/**
 * Makes every call of `execute` start from the bytes that `memory` holds now. All of an
 * interpreter's state is in them, so this is as good as a new process, and far quicker.
 * @param {WebAssembly.Memory} memory
 * @param {Execute} execute
 * @returns {Execute}
 */
export function isolated(memory, execute) {
  const pristine = new Uint8Array(memory.buffer).slice();
  const grow = memory.grow.bind(memory);
  return (process) => {
    memory.grow = (pages) => {
      process.lacksMemory = memory.buffer.byteLength / PAGE_BYTES + pages > LIMIT_PAGES;
      if (process.lacksMemory) throw new RangeError("past the memory limit");
      return grow(pages);
    };
    try {
      return execute(process);
    } finally {
      new Uint8Array(memory.buffer).set(pristine);
    }
  };
}
