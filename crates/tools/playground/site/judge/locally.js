// How to get the command line and run it, for whatever this page cannot judge.
import { element, prose } from "../dom.js";
import { catalogue } from "../download.js";
import { LANGUAGES } from "./languages.js";

const { releases } = await catalogue();

/**
 * @param {string} key a language's
 * @param {number} moves
 * @param {string} [source] the program, if the page has it
 * @returns {HTMLElement}
 */
export function locallyView(key, moves, source) {
  const { name, file, needs } = LANGUAGES[key];
  /** @type {(href: string, text: string, download?: string) => HTMLElement} */
  const link = (href, text, download) => element("a", download ? { href, download } : { href }, text);
  const commands = ["judge", "fuzz"].map((command) => `maxtile ${command}${moves === 5 ? "" : ` --moves ${moves}`} ${file}`);
  const saved = source === undefined ? "your program" : link(`data:text/plain;charset=utf-8,${encodeURIComponent(source.toWellFormed())}`, "your program", file);
  const steps = [
    [
      ...(releases ? ["Download ", link(releases, "maxtile for your system"), ". Or install "] : ["Install "]),
      link("https://rustup.rs", "Rust"),
      ", unpack ",
      link("maxtile-source.tar.gz", "maxtile's source", "maxtile-source.tar.gz"),
      " into a new folder, and run this there:",
      element("pre", { className: "whole" }, "cargo install --locked --path crates/cli"),
    ],
    ["Save ", saved, ...prose(` as \`${file}\`. ${name} needs \`${needs}\` to be installed.`)],
    ["The first command gives the verdict, and the second explains it:", element("pre", { className: "whole commands" }, commands.join("\n"))],
  ];
  return element("div", { className: "locally" }, element("ol", {}, ...steps.map((step) => element("li", {}, ...step))));
}
