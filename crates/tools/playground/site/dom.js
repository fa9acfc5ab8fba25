// Small helpers for the page. Strings always go in as text.

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Partial<HTMLElementTagNameMap[Tag]>} properties
 * @param {(Node | string | false | null | undefined)[]} children the empty ones are left out
 * @returns {HTMLElementTagNameMap[Tag]}
 */
export function element(tag, properties = {}, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  for (const child of children) if (child) made.append(child);
  return made;
}

/**
 * @template {HTMLElement} [Kind=HTMLElement]
 * @param {string} id
 * @param {new () => Kind} [kind]
 * @returns {Kind}
 */
export function byId(id, kind) {
  const found = document.getElementById(id);
  if (!(found instanceof (kind ?? HTMLElement))) throw new Error(`The page has no such element as #${id}.`);
  return /** @type {Kind} */ (found);
}

/**
 * One of our own sentences, with its `quoted` parts as code.
 * @param {string} text
 * @returns {(Node | string)[]}
 */
export function prose(text) {
  return text.split("`").map((part, index) => (index % 2 ? element("code", {}, part) : part));
}

/**
 * A radio button or a check box inside its label.
 * @param {Partial<HTMLInputElement>} input
 * @param {(Node | string | false)[]} label
 * @returns {HTMLLabelElement}
 */
export function choice(input, ...label) {
  return element("label", { className: "choice" }, element("input", input), element("span", {}, ...label));
}

/**
 * Gives a control the colour of the tile that it holds.
 * @param {HTMLElement} control
 * @param {number} tile 0 for none
 */
export function tint(control, tile) {
  control.classList.toggle("filled", tile > 0);
  control.style.setProperty("--exponent", String(Math.log2(tile || 1)));
}

/**
 * Shows why work failed. Work that was stopped has not failed.
 * @param {HTMLElement} place
 * @param {unknown} error
 * @returns {boolean} whether it failed
 */
export function complain(place, error) {
  if (error instanceof DOMException && error.name === "AbortError") return false;
  place.textContent = error instanceof Error ? error.message : String(error);
  return true;
}

/**
 * @param {number} count
 * @param {string} noun
 * @returns {string}
 */
export function counted(count, noun) {
  return `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;
}

/**
 * @param {number} seconds
 * @returns {string}
 */
export function duration(seconds) {
  const [scale, unit] = seconds >= 1 ? [1, "s"] : seconds >= 1e-3 ? [1e3, "ms"] : [1e6, "µs"];
  return `${Number((seconds * scale).toPrecision(2))} ${unit}`;
}
