// JavaScript, on QuickJS. The browser's own engine would be faster, but its memory cannot be
// capped, and running out of it ends the whole tab. `guest/node.js` is the half that runs inside.
import variant from "@jitl/quickjs-ng-wasmfile-release-sync";
import { newQuickJSWASMModuleFromVariant, newVariant } from "quickjs-emscripten-core";
import { fileNamed } from "./files.js";
import { isolated } from "./memory.js";
import { Process } from "./process.js";
import { CompileError } from "./protocol.js";

/** @import { QuickJSContext, QuickJSHandle, QuickJSWASMModule } from "quickjs-emscripten-core" */
/** @import { Execute } from "./process.js" */
/** @import { Job } from "./protocol.js" */
/** @typedef {{file: string, text: string, type: "global" | "module"}} Script */

const INTERNAL = "node:internal";

/**
 * @param {Job} job
 * @returns {Promise<Execute>}
 */
export async function prepareJavaScript({ files, submission }) {
  const wasmBinary = await fileNamed(files, "emscripten-module.wasm").arrayBuffer();
  const quickjs = await newQuickJSWASMModuleFromVariant(newVariant(variant, { wasmBinary }));
  const node = await fileNamed(files, "node.js").text();
  const script = parse(quickjs, node, submission.file, submission.source);
  const nested = nester(quickjs);
  return isolated(quickjs.getWasmMemory(), (process) => nested(() => run(quickjs, node, script, process)));
}

/**
 * Takes the source as CommonJS, or failing that as a module, as node does.
 * @param {QuickJSWASMModule} quickjs
 * @param {string} node
 * @param {string} file
 * @param {string} source
 * @returns {Script}
 */
function parse(quickjs, node, file, source) {
  const text = source.replace(/^#!.*/, "");
  /** @type {Script[]} */
  const readings = [
    { file, type: "global", text: `(function () {${text}\n}).call(module.exports)` },
    { file, type: "module", text },
  ];
  const { context } = start(quickjs, node, new Process(""));
  const errors = readings.map(({ text, type }) => context.evalCode(text, file, { type, compileOnly: true }).error);
  const script = readings[errors.indexOf(undefined)];
  if (script) return script;
  const error = errors[/^\s*import\b/m.test(text) ? 1 : 0];
  throw new CompileError(describe(context, error ?? context.undefined));
}

/**
 * A new interpreter that looks like node to a solution. Its handles need no freeing, since the
 * whole memory is put back.
 * @param {QuickJSWASMModule} quickjs
 * @param {string} node
 * @param {Process} process
 * @returns {{context: QuickJSContext, exit: {status: number | null}}}
 */
function start(quickjs, node, process) {
  const context = quickjs.newContext();
  /** @type {{status: number | null}} */
  const exit = { status: null };
  /** @type {Record<string, (...values: any[]) => string | void>} */
  const calls = {
    hostRead: (path) => process.read(path),
    hostWrite: (descriptor, text) => {
      if (exit.status === null) process.write(descriptor, text);
    },
    hostExit: (status) => {
      exit.status ??= status;
    },
  };
  for (const [name, call] of Object.entries(calls)) {
    const wrapped = context.newFunction(name, (...handles) => {
      const text = call(...handles.map(context.dump));
      return typeof text === "string" ? context.newString(text) : undefined;
    });
    context.setProp(context.global, name, wrapped);
  }
  context.unwrapResult(context.evalCode(node, INTERNAL));
  context.runtime.setInterruptHandler(() => exit.status !== null || process.run.failure !== null);
  context.runtime.setModuleLoader((name) => {
    const required = `require(${JSON.stringify(name)})`;
    const names = context.dump(context.unwrapResult(context.evalCode(`Object.keys(${required})`)));
    return `const all = ${required}; export default all; export const { ${names} } = all;`;
  });
  return { context, exit };
}

/**
 * @param {QuickJSWASMModule} quickjs
 * @param {string} node
 * @param {Script} script
 * @param {Process} process
 * @returns {number} the exit status
 */
function run(quickjs, node, { file, text, type }, process) {
  const { context, exit } = start(quickjs, node, process);
  let { error } = context.evalCode(text, file, { type });
  for (let hasEvents = true; hasEvents && !error;) {
    context.runtime.executePendingJobs();
    const event = context.evalCode("nextEvent() || throwIfRejected()", INTERNAL);
    error = event.error;
    hasEvents = !event.error && context.dump(event.value) === true;
  }
  context.evalCode("flushOutput()", INTERNAL);
  if (exit.status !== null || !error) return exit.status ?? 0;
  if (!process.lacksMemory && !process.run.failure) process.write(2, describe(context, error));
  return 1;
}

/**
 * @param {QuickJSContext} context
 * @param {QuickJSHandle} error
 * @returns {string} the error as node prints it
 */
function describe(context, error) {
  const thrown = context.dump(error);
  return thrown?.name ? `${thrown.name}: ${thrown.message}\n${thrown.stack ?? ""}` : `Uncaught ${thrown}`;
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
