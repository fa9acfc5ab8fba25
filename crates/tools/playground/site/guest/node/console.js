// Node's `console`. The formatting is node's own code, from a library.
import { format, inspect } from "node-inspect-extracted";
import { write } from "./files.js";

/** @type {(descriptor: number) => (...values: unknown[]) => void} */
const printer =
  (descriptor) =>
  (...values) =>
    write(descriptor, `${format(...values)}\n`);
const [log, error] = [printer(1), printer(2)];

/** @param {unknown} data a board, as a rule */
function table(data) {
  if (!Array.isArray(data) || !data.every((row) => row instanceof Object)) return log(data);
  const keys = [...new Set(data.flatMap(Object.keys))];
  const body = data.map((row, index) => [String(index), ...keys.map((key) => (key in row ? inspect(row[key]) : ""))]);
  const rows = [["(index)", ...keys], ...body];
  const widths = rows[0].map((_, column) => Math.max(...rows.map((row) => row[column].length)));
  const [heading, ...rest] = rows.map((row) => `│ ${row.map((cell, at) => cell.padEnd(widths[at])).join(" │ ")} │`);
  /** @type {(corners: string) => string} */
  const rule = ([left, middle, right]) => left + widths.map((width) => "─".repeat(width + 2)).join(middle) + right;
  log([rule("┌┬┐"), heading, rule("├┼┤"), ...rest, rule("└┴┘")].join("\n"));
}

/** @type {Map<string, number>} */
const started = new Map();

export const console = {
  log,
  info: log,
  debug: log,
  error,
  warn: error,
  table,
  dir: (/** @type {unknown} */ value, /** @type {object} */ options) => log(inspect(value, options)),
  assert: (/** @type {unknown} */ holds, /** @type {unknown[]} */ ...values) => void (holds || error("Assertion failed", ...values)),
  time: (label = "default") => void started.set(label, performance.now()),
  timeEnd: (label = "default") => log(`${label}: ${(performance.now() - Number(started.get(label))).toFixed(3)}ms`),
};
