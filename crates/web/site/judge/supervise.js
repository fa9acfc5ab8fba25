// Runs a job in a sandbox, and ends the sandbox when a run takes too long.
import { element } from "../dom.js";
import { fetchOwn } from "../download.js";
import { blankRun, CompileError } from "../sandbox/protocol.js";

/** @import { JudgeProgress, Report } from "../engine/protocol.js" */
/** @import { Job, Message, Run } from "../sandbox/protocol.js" */

/**
 * @param {Omit<Job, "earlier">} job
 * @param {AbortSignal} stop
 * @param {(progress: JudgeProgress) => void} onProgress
 * @returns {Promise<Report>}
 */
export async function supervise(job, stop, onProgress) {
  const script = new Blob([await (await fetchOwn("sandbox.js", stop)).text()], { type: "text/javascript" });
  /** @type {Map<string, Run[]>} */
  const earlier = new Map();
  for (;;) {
    stop.throwIfAborted();
    const report = await attempt(script, { ...job, earlier }, stop, onProgress);
    if (report) return report;
  }
}

/**
 * One sandbox, from start to end. Every run is added to `job.earlier`.
 * @param {Blob} script
 * @param {Job} job
 * @param {AbortSignal} stop
 * @param {(progress: JudgeProgress) => void} onProgress
 * @returns {Promise<Report | null>} null if a run took too long
 */
async function attempt(script, job, stop, onProgress) {
  const { seconds } = job.submission;
  // It is one pixel and not hidden, since a browser gives a hidden frame less of the CPU.
  const frame = element("iframe", { className: "sandbox", src: "sandbox.html", inert: true });
  frame.sandbox.add("allow-scripts");
  const { port1, port2 } = new MessageChannel();
  const over = new AbortController();
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  let timer;
  /** @type {(input: string, run: Run) => void} */
  const record = (input, run) => void job.earlier.set(input, [...(job.earlier.get(input) ?? []), run]);

  try {
    return await new Promise((resolve, reject) => {
      /** @param {string} input */
      const timeOut = (input) => {
        record(input, { ...blankRun(), seconds, failure: { fault: "timeout", ending: `ended after ${seconds} s` } });
        resolve(null);
      };
      /** @param {MessageEvent<Message>} event */
      port1.onmessage = ({ data }) => {
        if (data.kind === "progress") return onProgress(data.progress);
        clearTimeout(timer);
        if (data.kind === "started") timer = setTimeout(timeOut, seconds * 1000, data.input);
        else if (data.kind === "ended") record(data.input, data.run);
        else if (data.kind === "report") resolve(data.report);
        else if (data.kind === "compile-error") reject(new CompileError(data.message));
        else reject(new Error(`The sandbox failed: ${data.message}`));
      };
      /** @param {MessageEvent} event */
      const onBreakdown = ({ source, data }) => {
        if (source === frame.contentWindow) reject(new Error(`The sandbox failed: ${data}`));
      };
      addEventListener("message", onBreakdown, { signal: over.signal });
      stop.addEventListener("abort", () => reject(stop.reason), { signal: over.signal });
      frame.onload = () => frame.contentWindow?.postMessage({ script, job }, "*", [port2]);
      document.body.append(frame);
    });
  } finally {
    clearTimeout(timer);
    over.abort();
    port1.close();
    frame.remove();
  }
}
