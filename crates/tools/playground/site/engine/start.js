// Starts the project's Rust code in this worker.
import { call, initSync } from "maxtile-wasm";

/** @import { Calls } from "./protocol.js" */

/**
 * What the Rust code may call back. `src/host.rs` is the other side.
 * @typedef {object} Host
 * @property {(progress: any) => void} progress
 * @property {(input: string, transcriptBytes?: number) => import("../sandbox/protocol.js").Run} [run]
 */

/**
 * Only the first call in a worker makes an instance. Later ones change its host.
 * @param {WebAssembly.Module} module
 * @param {Host} host
 * @returns {<Name extends keyof Calls>(name: Name, request: Calls[Name]["request"]) => Calls[Name]["reply"]}
 */
export function startEngine(module, host) {
  Reflect.set(globalThis, "maxtileHost", {
    progress: (/** @type {string} */ json) => host.progress(JSON.parse(json)),
    run: (/** @type {[string, number?]} */ ...request) => JSON.stringify(host.run?.(...request)),
  });
  initSync({ module });
  return (name, request) => JSON.parse(call(name, JSON.stringify(request)));
}
