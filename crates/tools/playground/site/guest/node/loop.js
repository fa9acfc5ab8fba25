// Node's event loop. Nothing is waited for: the clock jumps to the next timer.

/** @typedef {(...values: any[]) => void} Callback */

/** @type {(() => void)[]} */
const ticks = [];
/** @type {Timer[]} */
let timers = [];
let now = 0;

class Timer {
  holdsProcess = true;
  due = 0;

  /**
   * @param {() => void} call
   * @param {number} delay
   * @param {boolean} repeats
   */
  constructor(call, delay, repeats) {
    this.call = call;
    this.delay = delay;
    this.repeats = repeats;
    this.start();
  }

  start() {
    this.due = now + this.delay;
    timers.splice(timers.findLastIndex(({ due }) => due <= this.due) + 1, 0, this);
  }

  unref() {
    this.holdsProcess = false;
    return this;
  }
}

/** @type {(repeats: boolean) => (call: Callback, delay?: number, ...values: unknown[]) => Timer} */
const delayed =
  (repeats) =>
  (call, delay, ...values) =>
    new Timer(() => call(...values), Math.max(Number(delay) || 0, 1), repeats);

/** @type {(call: Callback, ...values: unknown[]) => Timer} */
export const setImmediate = (call, ...values) => new Timer(() => call(...values), 0, false);

/** @param {Timer} timer */
function clear(timer) {
  timers = timers.filter((other) => other !== timer);
}

export const timing = {
  setTimeout: delayed(false),
  setInterval: delayed(true),
  setImmediate,
  clearTimeout: clear,
  clearInterval: clear,
  clearImmediate: clear,
};

/** @type {(call: Callback, ...values: unknown[]) => void} */
export const nextTick = (call, ...values) => void ticks.push(() => call(...values));

export function runTicks() {
  while (ticks.length > 0) ticks.shift()?.();
}

/** @returns {boolean} whether there was anything left to run */
export function runNextEvent() {
  if (ticks.length === 0) {
    const timer = timers.some(({ holdsProcess }) => holdsProcess) && timers.shift();
    if (!timer) return false;
    now = timer.due;
    if (timer.repeats) timer.start();
    timer.call();
  }
  runTicks();
  return true;
}
