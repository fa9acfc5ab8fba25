// The user's code, in the browser's storage. A draft that another would replace is set aside, and never dropped.
//
// Local storage has each language's latest draft and those set aside. Session storage has this tab's own,
// so that two tabs each find theirs after a reload.

/**
 * @param {"localStorage" | "sessionStorage"} storage
 * @param {string} name
 * @returns {string | null}
 */
function read(storage, name) {
  try {
    return window[storage].getItem(`maxtile.${name}`);
  } catch {
    return null; // Storage is switched off. A write says so, once there is something to lose.
  }
}

export const lastLanguage = () => read("localStorage", "language");

/** The drafts in one language. */
export class Drafts {
  #language;
  #onFailure;
  /** The text that this tab last had in storage. Any other that is found there is another tab's. */
  #stored;
  /**
   * Those that storage would not take.
   * @type {string[] | null}
   */
  #unstoredAside = null;

  /**
   * @param {string} language
   * @param {string} starter
   * @param {() => void} onFailure hears that storage refused a write
   */
  constructor(language, starter, onFailure) {
    this.#language = language;
    this.#onFailure = onFailure;
    this.#stored = read("sessionStorage", `draft.${language}`) ?? read("localStorage", `draft.${language}`);
    /** What the editor holds. */
    this.text = this.#stored ?? starter;
    /** Texts that can be had again, and so are not worth setting aside. */
    this.replaceable = new Set([starter]);
  }

  /** @returns {string[]} the newest first */
  get aside() {
    return this.#allAside().filter((text) => text !== this.text);
  }

  /** @param {string} text the draft, after an edit */
  keep(text) {
    if (text === this.text) return;
    const latest = read("localStorage", `draft.${this.#language}`);
    // Another tab may have set this one's draft aside, and the edit carries it on.
    const others = this.#allAside().filter((other) => other !== this.text);
    const isSafe = this.#putAside(latest === null || latest === this.#stored ? others : [latest, ...others]);
    this.text = this.#stored = text;
    this.#write("sessionStorage", `draft.${this.#language}`, text);
    if (isSafe) this.#write("localStorage", `draft.${this.#language}`, text);
    this.#write("localStorage", "language", this.#language);
  }

  /** @param {string} text takes the draft's place in the editor. It is stored once it is edited, or kept. */
  show(text) {
    const isSafe = this.#putAside([this.text, ...this.#allAside()]);
    if (!isSafe) this.#stored = null;
    this.text = text;
  }

  /** @param {string} text takes the draft's place for good */
  replace(text) {
    this.show("");
    this.keep(text);
    this.discard(text);
  }

  /** @param {string} text one that was set aside */
  discard(text) {
    this.#putAside(this.#allAside().filter((other) => other !== text));
  }

  /** @returns {string[]} */
  #allAside() {
    return this.#unstoredAside ?? JSON.parse(read("localStorage", `aside.${this.#language}`) ?? "[]");
  }

  /** @type {(texts: string[]) => boolean} */
  #putAside(texts) {
    const worthKeeping = [...new Set(texts)].filter((text) => text.trim() && !this.replaceable.has(text));
    const isStored = this.#write("localStorage", `aside.${this.#language}`, JSON.stringify(worthKeeping));
    this.#unstoredAside = isStored ? null : worthKeeping;
    return isStored;
  }

  /** @type {(storage: "localStorage" | "sessionStorage", name: string, value: string) => boolean} */
  #write(storage, name, value) {
    try {
      window[storage].setItem(`maxtile.${name}`, value);
      return true;
    } catch {
      this.#onFailure();
      return false;
    }
  }
}
