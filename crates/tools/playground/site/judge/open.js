// Reads a file that the user picks or drops.
import { quick } from "../engine/client.js";
import { languageOf } from "./languages.js";

export const SOURCE_LIMIT_KB = 256;

/**
 * @param {File} file
 * @returns {Promise<{key: string, text: string}>} its language, and its text with the editor's line ends
 */
export async function readProgram(file) {
  const key = languageOf(file.name);
  if (!key) throw new Error(`${file.name} is in no language that this page knows. It takes .py, .js, .c and .cpp files.`);
  if (file.size > SOURCE_LIMIT_KB * 1024) throw new Error(`${file.name} is larger than the limit of ${SOURCE_LIMIT_KB} KB.`);
  const text = await quick.call("decode", [...new Uint8Array(await file.arrayBuffer())]);
  return { key, text: text.replace(/\r\n?/g, "\n") };
}
