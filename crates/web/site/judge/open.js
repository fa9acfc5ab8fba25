// Reads a file that the user picks or drops.
import { languageOf } from "./languages.js";

export const SOURCE_LIMIT_KB = 256;

/**
 * Editors on Windows save UTF-16, or the code page of the language, which for this problem is mostly Korean.
 * @param {Uint8Array} bytes
 * @returns {string}
 */
function decode(bytes) {
  const marked = { "255,254": "utf-16le", "254,255": "utf-16be" }[bytes.subarray(0, 2).join()];
  try {
    return new TextDecoder(marked ?? "utf-8", { fatal: true }).decode(bytes);
  } catch {
    return new TextDecoder(marked ?? "euc-kr").decode(bytes);
  }
}

/**
 * @param {File} file
 * @returns {Promise<{key: string, text: string}>} its language, and its text with the editor's line ends
 */
export async function readProgram(file) {
  const key = languageOf(file.name);
  if (!key) throw new Error(`${file.name} is in no language that this page knows. It takes .py, .js, .c and .cpp files.`);
  if (file.size > SOURCE_LIMIT_KB * 1024) throw new Error(`${file.name} is larger than the limit of ${SOURCE_LIMIT_KB} KB.`);
  return { key, text: decode(new Uint8Array(await file.arrayBuffer())).replace(/\r\n?/g, "\n") };
}
