// The page's way to the Rust code, which runs in workers so that the page never waits for it.
import { fetchUntilRead } from "../download.js";

/** @import { Calls } from "./protocol.js" */

const loaded = fetchUntilRead("engine.wasm", async (response) => {
  const file = await response.blob();
  return { file, module: await WebAssembly.compile(await file.arrayBuffer()) };
});
export const engineFile = loaded.then(({ file }) => file);

/** One worker. Its calls are answered in order. */
export class Engine {
  /** @type {Worker | null} */
  #worker = null;
  /** @type {Set<(reason: Error) => void>} */
  #waiting = new Set();

  /**
   * @template {keyof Calls} Name
   * @param {Name} name
   * @param {Calls[Name]["request"]} request
   * @param {(progress: Calls[Name]["progress"]) => void} [onProgress]
   * @returns {Promise<Calls[Name]["reply"]>}
   */
  call(name, request, onProgress) {
    const { port1, port2 } = new MessageChannel();
    return new Promise((resolve, reject) => {
      /** @type {(error: Error | null) => void} */
      const end = (error) => {
        this.#waiting.delete(end);
        port1.close();
        if (error) reject(error);
      };
      this.#waiting.add(end);
      port1.onmessage = ({ data }) => {
        if ("progress" in data) return onProgress?.(data.progress);
        end("error" in data ? new Error(data.error) : null);
        resolve(data.reply);
      };
      const worker = this.#started();
      loaded.then(({ module }) => worker.postMessage({ module, name, request }, [port2]));
    });
  }

  /**
   * Ends the calls that are under way. Rust cannot hear a message while it works, so its worker goes too.
   * @param {Error} [reason]
   */
  stop(reason = new DOMException("Stopped.", "AbortError")) {
    if (this.#waiting.size === 0) return;
    this.#worker?.terminate();
    this.#worker = null;
    for (const end of this.#waiting) end(reason);
  }

  /** @returns {Worker} */
  #started() {
    this.#worker ??= new Worker("engine.js");
    this.#worker.onerror = () => this.stop(new Error("The solvers could not be started. Reload the page."));
    return this.#worker;
  }
}

/** For calls that take no time, and so are never stopped. */
export const quick = new Engine();

export const menu = quick.call("menu", null);
