// The languages on offer.

/**
 * `seconds` is the time limit here, and `judgeSeconds` that of the command line.
 * @typedef {object} Language
 * @property {string} name
 * @property {string} file the name that the program runs under
 * @property {string[]} extensions
 * @property {import("../sandbox/protocol.js").Job["runtime"] | null} runtime null if it cannot run here
 * @property {number} seconds
 * @property {number} judgeSeconds
 * @property {string} differs how it differs from the real thing
 */

const CLANG = { runtime: /** @type {const} */ ("clang"), seconds: 5, judgeSeconds: 1 };
const LOCAL = { runtime: null, seconds: 0, judgeSeconds: 3, differs: "" };

/** @type {Record<string, Language>} */
export const LANGUAGES = {
  python: {
    name: "Python",
    file: "main.py",
    extensions: ["py"],
    runtime: "python",
    seconds: 15,
    judgeSeconds: 5,
    differs: "It runs on CPython, with the standard library only.",
  },
  javascript: {
    name: "JavaScript",
    file: "main.js",
    extensions: ["js", "cjs", "mjs"],
    runtime: "javascript",
    seconds: 15,
    judgeSeconds: 5,
    differs: "It runs on an interpreter that is many times slower than node, with `fs`, `readline` and `process`.",
  },
  c: { name: "C", file: "main.c", extensions: ["c"], ...CLANG, differs: "Clang builds it, and `long` has 32 bits." },
  cpp: {
    name: "C++",
    file: "main.cpp",
    extensions: ["cpp", "cc", "cxx", "c++"],
    ...CLANG,
    differs: "Clang builds it, without exceptions, and `long` has 32 bits.",
  },
  java: { name: "Java", file: "Main.java", extensions: ["java"], ...LOCAL },
  kotlin: { name: "Kotlin", file: "Main.kt", extensions: ["kt"], ...LOCAL },
};

/**
 * @param {string} fileName
 * @returns {string | undefined} its key in `LANGUAGES`
 */
export function languageOf(fileName) {
  const extension = fileName.toLowerCase().replace(/.*\./, "");
  return Object.keys(LANGUAGES).find((key) => LANGUAGES[key].extensions.includes(extension));
}
