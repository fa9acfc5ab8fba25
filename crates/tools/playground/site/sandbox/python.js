// Python, on Pyodide. `guest/python.py` is the half that runs inside it.
import { lacking } from "./endings.js";
import { fileNamed, loadFrom } from "./files.js";
import { isolated } from "./memory.js";
import { CompileError } from "./protocol.js";

/** @import { Execute, Process } from "./process.js" */
/** @import { Job } from "./protocol.js" */

/**
 * @param {Job} job
 * @returns {Promise<Execute>}
 */
export async function preparePython({ files, submission }) {
  // Pyodide would wait for ever if its module did not compile.
  const binary = await fileNamed(files, "pyodide.asm.wasm").arrayBuffer();
  if (!WebAssembly.validate(binary)) throw new WebAssembly.CompileError();
  // An opaque origin can start only a classic worker, which Pyodide tells by this and refuses.
  Reflect.set(globalThis, "importScripts", undefined);
  const pyodide = await loadFrom(files, async () => {
    const { loadPyodide } = await importFrom(files, "pyodide.mjs");
    const { default: createPyodideModule } = await importFrom(files, "pyodide.asm.mjs");
    // The address is never asked for: `loadFrom` answers.
    return loadPyodide({ indexURL: "file:///", createPyodideModule, jsglobals: {} });
  });
  const { FS, _module: emscripten } = pyodide;
  FS.writeFile("/lib/guest.py", await fileNamed(files, "python.py").text());
  pyodide.runPython("import sys; sys.path.append('/lib'); import guest; sys.path.pop()");
  const complaint = pyodide.globals.get("guest").prepare(submission.file, submission.source);
  if (complaint) throw new CompileError(complaint);

  FS.chmod("/", 0o555);

  const command = emscripten.stringToNewUTF8("guest.run()");
  const stack = emscripten.stackSave();
  return isolated(emscripten.memory, submission.megabytes, (process) => {
    resetFiles(FS, process);
    try {
      // Pyodide's own calls keep state outside the memory, and give up for good after an abort.
      emscripten._PyRun_SimpleString(command);
    } finally {
      emscripten.stackRestore(stack);
    }
    const ending = JSON.parse(FS.readFile("/tmp/.ending", { encoding: "utf8" }));
    const { status, lacks, local_file, files_written } = ending;
    if (lacks) process.abort(lacking(lacks));
    if (local_file) process.read(local_file);
    for (const [name, path] of files_written) process.leaveFile(name, FS.readFile(path));
    return status;
  });
}

/**
 * Gives a run new standard streams, and folders with nothing left in them from the last.
 * @param {any} FS Emscripten's file system
 * @param {Process} process
 */
function resetFiles(FS, process) {
  for (const stream of FS.streams) if (stream) FS.closeStream(stream.fd);
  FS.chdir("/");
  for (const folder of ["/tmp", "/home"]) empty(FS, folder);

  for (const name of ["stdin", "stdout", "stderr"]) FS.unlink(`/dev/${name}`);
  FS.writeFile("/dev/stdin", process.input);
  const { node } = FS.lookupPath("/dev/stdin");
  const plain = node.stream_ops;
  /** @type {(...parts: unknown[]) => number} */
  const read = (...parts) => {
    process.read();
    return plain.read(...parts);
  };
  node.stream_ops = { ...plain, read };
  FS.open("/dev/stdin", "r");

  for (const [descriptor, path] of /** @type {const} */ ([
    [1, "/dev/stdout"],
    [2, "/dev/stderr"],
  ])) {
    /** @type {(stream: unknown, heap: Int8Array, offset: number, length: number) => number} */
    const write = (_stream, heap, offset, length) => {
      process.write(descriptor, new Uint8Array(heap.buffer, heap.byteOffset + offset, length));
      return length;
    };
    const device = FS.makedev(200, descriptor);
    FS.registerDevice(device, { write });
    FS.mkdev(path, device);
    FS.open(path, "w");
  }
}

/**
 * @param {any} FS
 * @param {string} folder
 */
function empty(FS, folder) {
  for (const name of FS.readdir(folder)) {
    if (name === "." || name === "..") continue;
    const path = `${folder}/${name}`;
    if (FS.isDir(FS.lstat(path).mode)) {
      empty(FS, path);
      FS.rmdir(path);
    } else {
      FS.unlink(path);
    }
  }
}

/**
 * @param {Map<string, Blob>} files
 * @param {string} name
 * @returns {Promise<any>} the exports of that module
 */
function importFrom(files, name) {
  return import(URL.createObjectURL(new Blob([fileNamed(files, name)], { type: "text/javascript" })));
}
