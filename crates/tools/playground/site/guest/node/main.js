// Node, inside QuickJS. It is loaded once, and every run starts from a copy of the memory.
import "./host.js";
import { isSilent } from "./files.js";
import { runNextEvent, runTicks } from "./loop.js";
import { require, WRAPPER_ARGUMENTS } from "./modules.js";
import { crash, end, process } from "./process.js";

/** @type {Error | undefined} */
let lastError;

/** Called for every new error. It leaves the frames of this code out of the stack. */
Error.prepareStackTrace = (error, frames) => {
  lastError = error;
  const own = frames.filter((frame) => Number(frame.getLineNumber()) > 0 && frame.getFileName() !== "node:internal");
  const calls = own.map((frame) => `${frame.getFunctionName() || "<anonymous>"} (${frame.getFileName()}:${frame.getLineNumber()})`);
  return [String(error), ...calls].join("\n    at ");
};

/** @param {number} shift from 0 to 1. Without it, `Math.random` would give every run the same numbers. */
function begin(shift) {
  lastError = undefined;
  const { random } = Math;
  Math.random = () => (random() + shift) % 1;
}

/** @param {Function | Promise<unknown>} program a CommonJS file as a function, or a module that has started */
function enter(program) {
  if (typeof program === "function") program.apply(WRAPPER_ARGUMENTS[0], WRAPPER_ARGUMENTS);
  else Promise.resolve(program).catch(crash);
  runTicks();
}

let hasWarned = false;

/** Runs the next event, or ends the run. The host settles promises between calls. */
function turn() {
  if (runNextEvent()) return;
  if (!hasWarned) {
    hasWarned = true;
    process.emit("beforeExit", process.exitCode ?? 0);
  } else if (lastError && isSilent()) {
    // QuickJS tells nobody of a rejected promise. An error and then no output is taken for one.
    const error = lastError;
    lastError = undefined;
    crash(error);
  } else {
    end();
  }
}

Reflect.set(globalThis, "maxtileGuest", { begin, enter, turn, crash, require });
