// A runtime's files are downloaded by the page, and handed to the worker that needs them.

/**
 * @param {Map<string, Blob>} files
 * @param {string} name
 * @returns {Blob}
 */
export function fileNamed(files, name) {
  const file = files.get(name);
  if (!file) throw new Error(`The runtime has no file named ${name}.`);
  return file;
}

/**
 * Calls `load`, and answers its requests from `files` by the last part of the address.
 * @template T
 * @param {Map<string, Blob>} files
 * @param {() => Promise<T>} load
 * @returns {Promise<T>}
 */
export async function loadFrom(files, load) {
  const { fetch } = globalThis;
  globalThis.fetch = async (address) => {
    const name = String(address).replace(/.*\//, "");
    const type = name.endsWith(".wasm") ? "application/wasm" : "application/octet-stream";
    return new Response(fileNamed(files, name), { headers: { "Content-Type": type } });
  };
  try {
    return await load();
  } finally {
    globalThis.fetch = fetch;
  }
}
