// C and C++, compiled to a WASI module. Every run is a new instance.
import { ConsoleStdout, File, OpenFile, PreopenDirectory, WASI, wasi } from "@bjorn3/browser_wasi_shim";
import { grow, PAGE_BYTES } from "./memory.js";
import { noteCrash, sanitizer } from "./sanitizer.js";

/** @import { Execute, Process } from "./process.js" */
/** @import { Job } from "./protocol.js" */

/** What a shell gives for a command that it does not know, as it does for `system("pause")` on a judge. */
const NO_SUCH_COMMAND = 127 << 8;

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

/** A file of the program's own. Its room doubles, where the library would copy it for every write. */
class OwnFile extends OpenFile {
  /**
   * @param {Process} process
   * @param {string} path
   * @param {OpenFile} opened
   */
  constructor(process, path, { file, file_pos }) {
    super(file);
    this.file_pos = file_pos;
    this.process = process;
    this.path = path;
  }

  /** @type {OpenFile["fd_write"]} */
  fd_write(bytes) {
    const { data } = this.file;
    const length = Math.max(Number(this.file_pos) + bytes.length, data.length);
    this.process.countWritten(length - data.length);
    if (length > data.buffer.byteLength) (this.file.data = new Uint8Array(2 * length)).set(data);
    this.file.data = new Uint8Array(this.file.data.buffer, 0, length);
    this.process.leaveFile(this.path, this.file.data);
    return super.fd_write(bytes);
  }
}

/** @type {(process: Process, descriptor: number) => ConsoleStdout} */
const output = (process, descriptor) => new ConsoleStdout((bytes) => process.write(descriptor, bytes));

/** The working folder, in which every missing file with a relative name holds the board. */
class Folder extends PreopenDirectory {
  /**
   * @param {Process} process
   * @param {string} source
   */
  constructor(process, source) {
    super(".", new Map());
    this.process = process;
    this.source = source;
  }

  /** @type {PreopenDirectory["path_open"]} */
  path_open(lookup, path, flags, ...rest) {
    const { process } = this;
    /** @type {(fd_obj: OpenFile | ConsoleStdout) => ReturnType<PreopenDirectory["path_open"]>} */
    const found = (fd_obj) => ({ ret: wasi.ERRNO_SUCCESS, fd_obj });
    const stream = ["dev/stdin", "dev/stdout", "dev/stderr"].indexOf(path);
    if (stream >= 0) return found(stream === 0 ? new Board(process) : output(process, stream));
    // The C library takes the first slash off a path, so only the source tells that it had one.
    const isAbsolute = this.source.includes(`"/${path}"`) || /^([A-Za-z]:|[\\~])/.test(path);
    if (isAbsolute && !(flags & wasi.OFLAGS_CREAT)) {
      process.run.local_file ??= `${/^(\w:|\W)/.test(path) ? "" : "/"}${path}`;
      return { ret: wasi.ERRNO_NOENT, fd_obj: null };
    }
    // Folders are not kept: a path is one name.
    const opened = super.path_open(lookup, path.replace(/^\.\//, "").replaceAll("/", "\\"), flags, ...rest);
    if (opened.fd_obj instanceof OpenFile) return found(new OwnFile(process, path, opened.fd_obj));
    return opened.fd_obj ? opened : found(new Board(process, path));
  }
}

/**
 * @param {Job} job
 * @returns {Promise<Execute>}
 */
export async function prepareWasi({ program, submission: { file, source, megabytes } }) {
  const module = await WebAssembly.compile(program ?? new Uint8Array());
  return (process) => {
    const files = [new Board(process), output(process, 1), output(process, 2), new Folder(process, source)];
    const system = new WASI(["solution"], [], files, { debug: false });
    const memory = () => system.inst.exports.memory;
    const instance = new WebAssembly.Instance(module, {
      wasi_snapshot_preview1: system.wasiImport,
      env: {
        ...sanitizer(process, file, () => memory().buffer),
        __wrap_sbrk: cappedSbrk(process, memory, megabytes),
        system: () => NO_SUCH_COMMAND,
      },
    });
    try {
      return system.start(/** @type {any} */ (instance));
    } catch (error) {
      noteCrash(process, error);
      throw error;
    }
  };
}

/**
 * How `malloc` gets more memory. The stack and static arrays are not counted, since a judge counts
 * only the parts of them that are used.
 * @param {Process} process
 * @param {() => WebAssembly.Memory} memory
 * @param {number} megabytes
 * @returns {(bytes: number) => number} gives the address of the new bytes
 */
function cappedSbrk(process, memory, megabytes) {
  let taken = 0;
  return (bytes) => {
    const pages = Math.ceil((bytes >>> 0) / PAGE_BYTES);
    const address = grow(process, memory(), { pages, taken, megabytes }) * PAGE_BYTES;
    taken += pages;
    return address;
  };
}
