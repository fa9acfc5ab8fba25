// The languages on offer.
import { menu } from "../engine/client.js";

const { languages: known } = await menu;

/**
 * @typedef {object} Language
 * @property {string} name
 * @property {string} file the name that the program runs under
 * @property {string} needs the tool that the command line runs it with
 * @property {import("../sandbox/protocol.js").Job["runtime"] | null} runtime null if it cannot run here
 * @property {number} seconds the time limit here. For Python, C and C++ it allows for how much slower they are.
 * @property {boolean} [isFarSlower] whether no limit could allow for that, so that passing it says nothing
 * @property {string} differs how it differs from the real thing
 */

const CLANG = { runtime: /** @type {const} */ ("clang"), seconds: 10 };
const LOCAL = { runtime: null, seconds: 0, differs: "" };

/** @type {Record<string, Language>} */
export const LANGUAGES = {
  python: {
    name: "Python",
    file: "main.py",
    needs: "python3",
    runtime: "python",
    seconds: 20,
    differs: "It runs on CPython, with the standard library only.",
  },
  javascript: {
    name: "JavaScript",
    file: "main.js",
    needs: "node",
    runtime: "javascript",
    seconds: 15,
    isFarSlower: true,
    differs: "It runs on an interpreter that is many times slower than node, so a slow run gets no verdict.",
  },
  c: { name: "C", file: "main.c", needs: "gcc", ...CLANG, differs: "Clang builds it, and `long` has 32 bits." },
  cpp: { name: "C++", file: "main.cpp", needs: "g++", ...CLANG, differs: "Clang builds it, without exceptions, and `long` has 32 bits." },
  java: { name: "Java", file: "Main.java", needs: "javac", ...LOCAL },
  kotlin: { name: "Kotlin", file: "Main.kt", needs: "kotlinc", ...LOCAL },
};

/** @type {(fileName: string) => string} */
const extensionOf = (fileName) => fileName.toLowerCase().replace(/.*\./, "");

/** @type {(key: string) => (typeof known)[string]} */
export const onCommandLine = (key) => known[extensionOf(LANGUAGES[key].file)];

/**
 * @param {string} fileName
 * @returns {string | undefined} its key in `LANGUAGES`
 */
export function languageOf(fileName) {
  return Object.keys(LANGUAGES).find((key) => onCommandLine(key).extensions.includes(extensionOf(fileName)));
}
