// Judges one program. The Rust judge runs here too, so that it can call the program and wait for
// it, which a page without shared memory cannot do across workers.
import { startEngine } from "../engine/start.js";
import { prepareJavaScript } from "./javascript.js";
import { Process } from "./process.js";
import { CompileError } from "./protocol.js";
import { preparePython } from "./python.js";
import { prepareWasi } from "./wasi.js";

/** @import { Job, Message, Run } from "./protocol.js" */

const PREPARE = { python: preparePython, javascript: prepareJavaScript, clang: prepareWasi };

/**
 * @param {Job} job
 * @param {(message: Message) => void} send
 * @returns {Promise<void>}
 */
async function judge(job, send) {
  const execute = await PREPARE[job.runtime](job);
  /** @type {(input: string) => Run} */
  const runAfresh = (input) => {
    send({ kind: "started", input });
    const run = new Process(input).watch(execute);
    send({ kind: "ended", input, run });
    return run;
  };
  const call = startEngine(await WebAssembly.compile(await job.engine.arrayBuffer()), {
    // The judge is deterministic, so earlier runs bring it back to where the last sandbox ended.
    run: (input) => job.earlier.get(input)?.shift() ?? runAfresh(input),
    progress: (progress) => send({ kind: "progress", progress }),
  });
  send({ kind: "report", report: call("judge", job.submission) });
}

addEventListener("message", ({ data, ports: [port] }) => {
  judge(data, (message) => port.postMessage(message)).catch((error) => {
    const kind = error instanceof CompileError ? "compile-error" : "broken";
    port.postMessage({ kind, message: error.message });
  });
});
