// A solver's stages, one at a time, with the lines of its code that do the current one.
import { drawStage } from "maxtile-study/stages.js";
import { element } from "./dom.js";

/** @import { Stage } from "./engine/protocol.js" */

/**
 * @param {number[]} lines in rising order
 * @returns {[number, number][]} the first and the last of each unbroken stretch
 */
function stretchesOf(lines) {
  const starts = lines.filter((line) => !lines.includes(line - 1));
  const ends = lines.filter((line) => !lines.includes(line + 1));
  return starts.map((start, index) => [start, ends[index]]);
}

/** A source file, scrolled to its marked lines. */
class Listing {
  #title = element("p", { className: "quiet" });
  #text = element("pre", { className: "listing", tabIndex: 0 });
  #file = "";
  root = element("div", {}, this.#title, this.#text);

  /**
   * @param {NonNullable<Stage["code"]>} code
   * @param {string} source
   */
  show({ file, lines }, source) {
    if (file !== this.#file) {
      /** @type {(line: string) => HTMLElement} */
      const drawLine = (line) => element("span", { className: line.trim().startsWith("//") ? "comment" : "" }, line);
      this.#text.replaceChildren(...source.trimEnd().split(/\r?\n/).map(drawLine));
      this.#text.ariaLabel = this.#file = file;
    }
    Array.from(this.#text.children, (line, index) => line.classList.toggle("current", lines.includes(index)));
    const stretches = stretchesOf(lines.toSorted((one, other) => one - other));
    const jumps = stretches.map(([first, last]) => {
      const label = first === last ? `line ${first + 1}` : `lines ${first + 1}–${last + 1}`;
      return element("button", { type: "button", onclick: () => this.#scrollTo(first) }, label);
    });
    this.#title.replaceChildren(element("code", {}, `crates/solvers/${file}`), ...jumps);
    requestAnimationFrame(() => this.#scrollTo(stretches[0][0]));
  }

  /** @param {number} line */
  #scrollTo(line) {
    const above = this.#text.children[Math.max(line - 1, 0)];
    if (above instanceof HTMLElement) this.#text.scrollTop = above.offsetTop;
  }
}

/** It stays at the same stage when it is given another move. */
export class Walkthrough {
  #steps = element("div", { className: "steps", role: "group" });
  #stage = element("div", { ariaLive: "polite" });
  #listing = new Listing();
  #current = 0;
  /** @type {Stage[]} */
  #stages = [];
  /** @type {Record<string, string>} */
  #sources = {};

  /**
   * @param {string} name
   * @param {string} [colour]
   */
  constructor(name, colour = "transparent") {
    this.#steps.ariaLabel = `Stages ${name}`;
    const head = element("div", { className: "head" }, name && element("h3", {}, name), this.#steps);
    this.root = element("div", { className: "walkthrough" }, head, this.#stage, this.#listing.root);
    this.root.style.setProperty("--series", colour);
  }

  /**
   * @param {Stage[]} stages
   * @param {Record<string, string>} [sources] each file's text
   */
  show(stages, sources = {}) {
    [this.#stages, this.#sources] = [stages, sources];
    /** @type {(text: string, ariaLabel: string | null, stage: () => number) => HTMLElement} */
    const step = (text, ariaLabel, stage) => element("button", { type: "button", ariaLabel, onclick: () => this.#go(stage()) }, text);
    const numbers = stages.map((_, index) => step(String(index + 1), `Stage ${index + 1}`, () => index));
    this.#steps.replaceChildren(...numbers, step("Next", null, () => (this.#current + 1) % stages.length));
    this.#steps.hidden = stages.length < 2;
    this.#go(Math.min(this.#current, stages.length - 1));
  }

  /** @param {number} index */
  #go(index) {
    const stage = this.#stages[(this.#current = index)];
    this.#stages.forEach((_, at) => (this.#steps.children[at].ariaPressed = String(at === index)));
    this.#stage.replaceChildren(drawStage(stage));
    this.#listing.root.hidden = !stage.code;
    if (stage.code) this.#listing.show(stage.code, this.#sources[stage.code.file]);
  }
}
