// C and C++, compiled to a WASI module. Every run is a new instance.
import { ConsoleStdout, File, OpenFile, PreopenDirectory, WASI, wasi } from "@bjorn3/browser_wasi_shim";
import { LIMIT_PAGES, PAGE_BYTES } from "./memory.js";
import { OUT_OF_MEMORY } from "./process.js";
import { sanitizer } from "./sanitizer.js";

/** @import { Execute, Process } from "./process.js" */
/** @import { Job } from "./protocol.js" */

class Board extends OpenFile {
  /**
   * @param {Process} process
   * @param {string} [path]
   */
  constructor(process, path) {
    super(new File(new TextEncoder().encode(process.input)));
    this.noteRead = () => process.read(path);
  }

  /** @type {OpenFile["fd_read"]} */
  fd_read(size) {
    this.noteRead();
    return super.fd_read(size);
  }
}

/** The working folder, in which every missing file holds the board. */
class Folder extends PreopenDirectory {
  /** @param {Process} process */
  constructor(process) {
    super(".", new Map());
    this.process = process;
  }

  /** @type {PreopenDirectory["path_open"]} */
  path_open(lookup, path, flags, ...rest) {
    const opened = super.path_open(lookup, path, flags, ...rest);
    if (opened.fd_obj || flags & wasi.OFLAGS_CREAT) return opened;
    return { ret: wasi.ERRNO_SUCCESS, fd_obj: new Board(this.process, path) };
  }
}

/**
 * @param {Job} job
 * @returns {Promise<Execute>}
 */
export async function prepareWasi({ program, submission }) {
  const module = await WebAssembly.compile(program ?? new Uint8Array());
  return (process) => {
    const outputs = [1, 2].map((descriptor) => new ConsoleStdout((bytes) => process.write(descriptor, bytes)));
    const system = new WASI(["solution"], [], [new Board(process), ...outputs, new Folder(process)], { debug: false });
    const memory = () => system.inst.exports.memory;
    const instance = new WebAssembly.Instance(module, {
      wasi_snapshot_preview1: system.wasiImport,
      env: { ...sanitizer(process, submission.file, () => memory().buffer), __wrap_sbrk: cappedSbrk(process, memory) },
    });
    return system.start(/** @type {any} */ (instance));
  };
}

/**
 * How `malloc` gets more memory. The stack and static arrays are not counted, since a judge counts
 * only the parts of them that are used.
 * @param {Process} process
 * @param {() => WebAssembly.Memory} memory
 * @returns {(bytes: number) => number} gives the address of the new bytes
 */
function cappedSbrk(process, memory) {
  let taken = 0;
  return (bytes) => {
    const pages = Math.ceil((bytes >>> 0) / PAGE_BYTES);
    taken += pages;
    if (taken > LIMIT_PAGES) process.abort(OUT_OF_MEMORY);
    return memory().grow(pages) * PAGE_BYTES;
  };
}
