// Everything that the page fetches, all of it from its own folder.

/**
 * What the build found out. `scripts/assemble.js` writes it.
 * @typedef {object} Catalogue
 * @property {Record<string, {bytes: number, files: string[]}>} runtimes
 * @property {Record<string, string>} starters a first draft under each language's file name
 * @property {string} example a Python program with a bug
 */

/**
 * @param {string} path
 * @param {AbortSignal} [signal]
 * @returns {Promise<Response>}
 */
export async function fetchOwn(path, signal) {
  const response = await fetch(path, { signal }).catch(() => signal?.throwIfAborted());
  if (!response?.ok) throw new Error(`Could not download ${path}. Check the connection, and try again.`);
  return response;
}

/** @type {Promise<Catalogue>} */
export const catalogue = fetchOwn("catalogue.json").then((response) => response.json());

/** @type {Map<string, Map<string, Blob>>} */
export const downloaded = new Map();

/**
 * A runtime's files. They are stored compressed, so that the size shown holds on any host.
 * @param {string} runtime
 * @param {AbortSignal} signal
 * @param {(bytes: number, total: number) => void} onProgress
 * @returns {Promise<Map<string, Blob>>}
 */
export async function download(runtime, signal, onProgress) {
  const { bytes, files } = (await catalogue).runtimes[runtime];
  let arrived = 0;
  /** @type {(name: string) => Promise<[string, Blob]>} */
  const unpack = async (name) => {
    const counter = new TransformStream({
      transform(chunk, controller) {
        arrived += chunk.length;
        onProgress(arrived, bytes);
        controller.enqueue(chunk);
      },
    });
    const { body } = await fetchOwn(`runtimes/${runtime}/${name}.gzip`, signal);
    const plain = body?.pipeThrough(counter).pipeThrough(new DecompressionStream("gzip"));
    return [name, new Blob([await new Response(plain).arrayBuffer()])];
  };
  const all = downloaded.get(runtime) ?? new Map(await Promise.all(files.map(unpack)));
  downloaded.set(runtime, all);
  return all;
}
