// JavaScript, on QuickJS. The browser's own engine would be faster, but its memory cannot be
// capped, and running out of it ends the whole tab. `guest/node/` is the half that runs inside.
import variant from "@jitl/quickjs-ng-wasmfile-release-sync";
import { newQuickJSWASMModuleFromVariant, newVariant } from "quickjs-emscripten-core";
import { isStackOverflow, lacking } from "./endings.js";
import { fileNamed } from "./files.js";
import { isolated } from "./memory.js";
import { Process } from "./process.js";
import { CompileError } from "./protocol.js";

/** @import { QuickJSContext, QuickJSHandle, QuickJSWASMModule } from "quickjs-emscripten-core" */
/** @import { Execute } from "./process.js" */
/** @import { Job } from "./protocol.js" */
/** @typedef {{file: string, text: string, type: "global" | "module"}} Script */

/** About three hundred calls. */
const SMALL_STACK_BYTES = 64 << 10;

/**
 * @param {Pick<Job, "files" | "submission">} job
 * @returns {Promise<Execute>}
 */
export async function prepareJavaScript({ files, submission }) {
  const wasmBinary = await fileNamed(files, "emscripten-module.wasm").arrayBuffer();
  const quickjs = await newQuickJSWASMModuleFromVariant(newVariant(variant, { wasmBinary }));
  const node = new Node(quickjs.newContext(), await fileNamed(files, "node.js").text());
  const script = node.parse(submission.file, submission.source);
  const nested = nester(quickjs);
  let hasSmallStack = false;
  const execute = isolated(quickjs.getWasmMemory(), submission.megabytes, (process) =>
    nested(() => node.run(script, process, hasSmallStack)),
  );
  return (process) => {
    hasSmallStack = false;
    try {
      return execute(process);
    } catch (error) {
      // The browser's stack overflows without a traceback. QuickJS gives one if its own does first.
      hasSmallStack = isStackOverflow(error);
      if (hasSmallStack) process.write(2, new Process(process.input).watch(execute).stderr);
      throw error;
    }
  };
}

/** An interpreter that looks like node to a solution. Its handles need no freeing, since the whole memory is put back. */
class Node {
  #context;
  #guest;
  #process = new Process("");
  /** @type {number | null} */
  #status = null;

  /**
   * @param {QuickJSContext} context
   * @param {string} guestCode
   */
  constructor(context, guestCode) {
    this.#context = context;
    context.setProp(context.global, "maxtileHost", this.#host());
    context.unwrapResult(context.evalCode(guestCode, "node:internal"));
    this.#guest = context.getProp(context.global, "maxtileGuest");
    context.runtime.setInterruptHandler(() => this.#hasEnded());
    context.runtime.setModuleLoader((name) => {
      const required = `maxtileGuest.require(${JSON.stringify(name)})`;
      const names = context.dump(context.unwrapResult(context.evalCode(`Object.keys(${required})`)));
      return `const all = ${required}; export default all; export const { ${names} } = all;`;
    });
  }

  /** @returns {QuickJSHandle} what `guest/node/host.js` describes */
  #host() {
    const context = this.#context;
    /** @type {Record<string, (...values: any[]) => string | void>} */
    const calls = {
      read: (path) => this.#process.read(path),
      write: (descriptor, text) => this.#process.write(descriptor, text),
      leaveFile: (path, text) => this.#process.leaveFile(path, text),
      exit: (status) => void (this.#status = status),
      lack: (what) => this.#process.abort(lacking(what)),
    };
    const host = context.newObject();
    for (const [name, call] of Object.entries(calls)) {
      const wrapped = context.newFunction(name, (...handles) => {
        const text = this.#hasEnded() ? "" : call(...handles.map(context.dump));
        return typeof text === "string" ? context.newString(text) : undefined;
      });
      context.setProp(host, name, wrapped);
    }
    return host;
  }

  #hasEnded() {
    return this.#status !== null || this.#process.run.failure !== null;
  }

  /**
   * Takes the source as CommonJS, or failing that as a module, as node does.
   * @param {string} file
   * @param {string} source
   * @returns {Script}
   */
  parse(file, source) {
    const text = source.replace(/^#!.*/, "");
    /** @type {Script[]} */
    const readings = [
      { file, type: "global", text: `(function (exports, require, module, __filename, __dirname) {${text}\n})` },
      { file, type: "module", text },
    ];
    const complaints = [];
    for (const script of readings) {
      const { error } = this.#context.evalCode(script.text, file, { type: script.type, compileOnly: true });
      // A module that imports what this page lacks is no mistake. Its first run says so.
      if (!error || this.#hasEnded()) return script;
      complaints.push(this.#context.dump(error).stack);
    }
    throw new CompileError(complaints[/^\s*import\b/m.test(text) ? 1 : 0]);
  }

  /**
   * @param {Script} script
   * @param {Process} process
   * @param {boolean} hasSmallStack
   * @returns {number} the exit status
   */
  run({ file, text, type }, process, hasSmallStack) {
    const context = this.#context;
    [this.#process, this.#status] = [process, null];
    /** @type {(name: string, value?: QuickJSHandle) => {error?: QuickJSHandle}} */
    const call = (name, value = context.undefined) =>
      context.callFunction(context.getProp(this.#guest, name), context.undefined, value);
    call("begin", context.newNumber(Math.random()));
    if (hasSmallStack) {
      // A full stack has no room to call it.
      context.evalCode("Error.prepareStackTrace = undefined");
      context.runtime.setMaxStackSize(SMALL_STACK_BYTES);
    }
    const program = context.evalCode(text, file, { type });
    let { error } = program.error ? program : call("enter", program.value);
    while (!this.#hasEnded()) {
      if (error && (process.shortage || call("crash", error).error)) break;
      error = context.runtime.executePendingJobs().error ?? call("turn").error;
    }
    return this.#status ?? 1;
  }
}

/**
 * A stack overflow leaves WebAssembly without moving its stack pointer back. Work that is called
 * from an outer interpreter has that done for it, when the outer call returns.
 * @param {QuickJSWASMModule} quickjs
 * @returns {(work: () => number) => number}
 */
function nester(quickjs) {
  const context = quickjs.newContext();
  let pending = () => {};
  const call = context.newFunction("work", () => pending());
  return (work) => {
    let outcome = () => 0;
    pending = () => {
      try {
        const status = work();
        outcome = () => status;
      } catch (error) {
        outcome = () => {
          throw error;
        };
      }
    };
    context.callFunction(call, context.undefined);
    return outcome();
  };
}
