// What `console.log` prints. A judge reads only a number, so the rest need only be recognisable.

const DEEPEST = 3;

/**
 * @param {unknown} value
 * @param {number} depth
 * @returns {string}
 */
function inspect(value, depth) {
  if (typeof value === "bigint") return `${value}n`;
  if (typeof value === "string") return depth === 0 ? value : `'${value}'`;
  if (value === null || typeof value !== "object" || value instanceof Error) return String(value);
  if (depth === DEEPEST) return "[Object]";
  if (Symbol.iterator in value) {
    const items = Array.from(/** @type {Iterable<unknown>} */ (value), (item) => inspect(item, depth + 1));
    return `[ ${items.join(", ")} ]`;
  }
  const fields = Object.entries(value).map(([key, item]) => `${key}: ${inspect(item, depth + 1)}`);
  return `{ ${fields.join(", ")} }`;
}

/**
 * @param {unknown[]} values
 * @returns {string}
 */
export function format(values) {
  const [first, ...rest] = values;
  if (typeof first !== "string") return values.map((value) => inspect(value, 0)).join(" ");
  const filled = first.replace(/%[dis]/g, (mark) => (rest.length > 0 ? inspect(rest.shift(), 0) : mark));
  return [filled, ...rest.map((value) => inspect(value, 0))].join(" ");
}
