// Judges one program. The Rust judge runs here too, so that it can call the program and wait for
// it, which a page without shared memory cannot do across workers.
import { startEngine } from "../engine/start.js";
import { browsersFault } from "./endings.js";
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
  /** @type {(input: string, transcriptBytes?: number) => Run} */
  const run = (input, transcriptBytes) => {
    const key = `${transcriptBytes} ${input}`;
    // The judge is deterministic, so earlier runs bring it back to where the last sandbox ended.
    const earlier = job.earlier.get(key)?.shift();
    if (earlier) return earlier;
    send({ kind: "started", key });
    const process = new Process(input, transcriptBytes);
    process.onObjection = (objection) => send({ kind: "objected", objection });
    const run = process.watch(execute);
    send({ kind: "ended", key, run });
    return run;
  };
  const call = startEngine(await WebAssembly.compile(await job.engine.arrayBuffer()), {
    run,
    progress: (progress) => send({ kind: "progress", progress }),
  });
  send({ kind: "report", report: call("judge", job.submission) });
}

addEventListener("message", ({ data, ports: [port] }) => {
  judge(data, (message) => port.postMessage(message)).catch((error) => {
    if (error instanceof CompileError) return port.postMessage({ kind: "compile-error", message: error.message });
    const why = browsersFault(error);
    port.postMessage({ kind: why ? "declined" : "broken", message: why ?? String(error) });
  });
});
