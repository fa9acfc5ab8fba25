// Runs a job in a sandbox, and ends the sandbox when a run takes too long.
import { element } from "../dom.js";
import { fetchOwn } from "../download.js";
import { blankRun, CompileError, Declined } from "../sandbox/protocol.js";

/** @import { JudgeProgress, Report } from "../engine/protocol.js" */
/** @import { Failure, Job, Message, Run } from "../sandbox/protocol.js" */

/**
 * @param {Omit<Job, "earlier">} job
 * @param {Failure} overtime what a run that takes too long ends with
 * @param {AbortSignal} stop
 * @param {(progress: JudgeProgress) => void} onProgress
 * @returns {Promise<Report>}
 */
export async function supervise(job, overtime, stop, onProgress) {
  const script = new Blob([await (await fetchOwn("sandbox.js", stop)).text()], { type: "text/javascript" });
  /** @type {Map<string, Run[]>} */
  const earlier = new Map();
  for (;;) {
    stop.throwIfAborted();
    const report = await attempt(script, { ...job, earlier }, overtime, stop, onProgress);
    if (report) return report;
  }
}

/**
 * One sandbox, from start to end. Every run is added to `job.earlier`.
 * @param {Blob} script
 * @param {Job} job
 * @param {Failure} overtime
 * @param {AbortSignal} stop
 * @param {(progress: JudgeProgress) => void} onProgress
 * @returns {Promise<Report | null>} null if a run took too long
 */
async function attempt(script, job, overtime, stop, onProgress) {
  const { seconds } = job.submission;
  // It is one pixel and not hidden, since a browser gives a hidden frame less of the CPU.
  const frame = element("iframe", { className: "sandbox", src: "sandbox.html", inert: true });
  frame.sandbox.add("allow-scripts");
  const { port1, port2 } = new MessageChannel();
  const over = new AbortController();
  /** @type {ReturnType<typeof setInterval> | undefined} */
  let timer;
  /** @type {(key: string, run: Run) => void} */
  const record = (key, run) => void job.earlier.set(key, [...(job.earlier.get(key) ?? []), run]);
  let current = blankRun();

  try {
    return await new Promise((resolve, reject) => {
      /**
       * Seconds are counted one by one, so that those for which the tab or the machine slept are left out.
       * @param {string} key
       */
      const time = (key) => {
        current = { ...blankRun(), failure: overtime };
        timer = setInterval(() => {
          if (++current.seconds < seconds) return;
          record(key, current);
          resolve(null);
        }, 1000);
      };
      /** @param {MessageEvent<Message>} event */
      port1.onmessage = ({ data }) => {
        if (data.kind === "progress") return onProgress(data.progress);
        if (data.kind === "objected") return void (current.objection = data.objection);
        clearInterval(timer);
        if (data.kind === "started") time(data.key);
        else if (data.kind === "ended") record(data.key, data.run);
        else if (data.kind === "report") resolve(data.report);
        else if (data.kind === "compile-error") reject(new CompileError(data.message));
        else if (data.kind === "declined") reject(new Declined(data.message));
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
    clearInterval(timer);
    over.abort();
    port1.close();
    frame.remove();
  }
}
