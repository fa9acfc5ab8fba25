// The page's side of `compiler.js`.
import { CompileError } from "../sandbox/protocol.js";

/** @import { Reply, Request } from "./compiler.js" */

const SECONDS = 180;

/**
 * Kept from one program to the next, since loading clang takes seconds.
 * @type {Worker | null}
 */
let compiler = null;

/**
 * @param {Request} request
 * @param {AbortSignal} stop
 * @returns {Promise<Uint8Array<ArrayBuffer>>} a WASI module
 */
export async function compile(request, stop) {
  stop.throwIfAborted();
  compiler ??= new Worker("compiler.js");
  const worker = compiler;
  let timer;
  /** @type {Reply} */
  const reply = await new Promise((resolve) => {
    worker.onmessage = ({ data }) => resolve(data);
    worker.onerror = () => resolve({ broken: "it could not be started" });
    stop.addEventListener("abort", () => resolve({ broken: "it was stopped" }));
    timer = setTimeout(resolve, SECONDS * 1000, { broken: `it took more than ${SECONDS} seconds` });
    worker.postMessage(request);
  });
  clearTimeout(timer);
  if ("program" in reply) return reply.program;
  if ("complaint" in reply) throw new CompileError(reply.complaint);
  worker.terminate();
  compiler = null;
  stop.throwIfAborted();
  throw new Error(`The compiler failed: ${reply.broken}.`);
}
