// The page's side of `compiler.js`. The Rust code says which dialects to try, as it does for the command line.
import { quick } from "../engine/client.js";
import { CompileError, Declined } from "../sandbox/protocol.js";

/** @import { Build, LookUp, Outcome, Reply } from "./compiler.js" */

const SECONDS = 180;
const CODE_SECTION = 10;

/** A linker's words for what only WebAssembly objects to. */
const ONLY_HERE = /signature mismatch|memory too large|undefined symbol: (__cxa_|pthread_|[gs]etrlimit|fork|popen)/;

/**
 * Kept from one program to the next, since loading clang takes seconds.
 * @type {Worker | null}
 */
let compiler = null;

/**
 * @param {Build | LookUp} request
 * @param {AbortSignal} stop
 * @returns {Promise<Outcome>}
 */
async function ask(request, stop) {
  stop.throwIfAborted();
  const worker = (compiler ??= new Worker("compiler.js"));
  const { port1, port2 } = new MessageChannel();
  const over = new AbortController();
  let timer;
  /** @type {Reply} */
  const reply = await new Promise((resolve) => {
    /** @param {string} declined */
    const giveUp = (declined) => {
      worker.terminate();
      compiler = null;
      resolve({ declined });
    };
    port1.onmessage = ({ data }) => ("declined" in data ? giveUp(data.declined) : resolve(data));
    worker.onerror = () => giveUp("The compiler could not be started. Check the connection, and try again.");
    stop.addEventListener("abort", () => giveUp("It was stopped."), { signal: over.signal });
    timer = setTimeout(giveUp, SECONDS * 1000, `Compiling it here took more than ${SECONDS} seconds.`);
    worker.postMessage(request, [port2]);
  });
  clearTimeout(timer);
  over.abort();
  port1.close();
  stop.throwIfAborted();
  if ("declined" in reply) throw new Declined(reply.declined);
  return reply;
}

/**
 * @param {Omit<Build, "dialect">} request
 * @param {AbortSignal} stop
 * @returns {Promise<Uint8Array<ArrayBuffer>>} a WASI module
 */
export async function compile({ files, file, source }, stop) {
  /** @type {string[]} */
  const complaints = [];
  for (;;) {
    const step = await quick.call("dialect", { file, source, complaints });
    if ("complaint" in step) {
      if (!step.only_clang) throw new CompileError(step.complaint);
      throw new Declined(`This page's compiler, Clang, refuses it, and a judge's GCC may not: ${step.only_clang}.`, step.complaint);
    }
    const { program, said } = await ask({ files, file, source, dialect: step }, stop);
    if (program) return withMain(program, source);
    if (ONLY_HERE.test(said)) {
      throw new Declined("It compiles, but cannot be linked for a browser. A missing `#include` can cause that.", said);
    }
    complaints.push(said);
  }
}

/**
 * The linker lets a program pass that has no `main` of the right type, and only lists that among its names.
 * @param {Uint8Array<ArrayBuffer>} program
 * @param {string} source
 * @returns {Uint8Array<ArrayBuffer>}
 */
function withMain(program, source) {
  if (!new TextDecoder().decode(program).includes("undefined_weak:main")) return program;
  if (!/\bmain\s*\(/.test(source)) throw new CompileError("It has no function named main.");
  throw new Declined("Only `int main()` can be started here. Change `void main` to that, since it leaves a judge's exit status to chance.");
}

/**
 * @param {Omit<LookUp, "addresses"> & {file: string}} built
 * @param {number[]} calls a stack, innermost first, as offsets into the module
 * @param {AbortSignal} stop
 * @returns {Promise<number | null>} the innermost line of the user's own
 */
export async function lineOf({ files, program, file }, calls, stop) {
  if (calls.length === 0) return null;
  const start = startOfCode(program);
  const { said } = await ask({ files, program, addresses: calls.map((offset) => offset - start) }, stop);
  const own = said.split("\n").find((place) => place.replace(/^[./]*/, "").startsWith(`${file}:`));
  return Number(own?.match(/:(\d+)/)?.[1]) || null;
}

/**
 * @param {Uint8Array} module
 * @returns {number} the offset from which its table of lines counts
 */
function startOfCode(module) {
  // After eight bytes come sections: each a kind, a size in groups of seven bits, and the content.
  for (let at = 8; at < module.length; ) {
    const kind = module[at++];
    let [size, shift] = [0, 0];
    do size += (module[at] & 0x7f) << (7 * shift++);
    while (module[at++] & 0x80);
    if (kind === CODE_SECTION) return at;
    at += size;
  }
  return 0;
}
