// Everything that the page fetches, all of it from its own folder.
import { byId, complain, element } from "./dom.js";

/**
 * What the build found out. `scripts/assemble.js` writes it.
 * @typedef {object} Catalogue
 * @property {Record<string, {bytes: number, files: string[]}>} runtimes
 * @property {Record<string, string>} starters a first draft under each language's file name
 * @property {string} example a Python program with a bug
 * @property {string | null} releases where the command line's binaries are, if the build knew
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

/**
 * For a file that the page cannot do without. After a failure it says so, and waits to be told to try again.
 * @template Content
 * @param {string} path
 * @param {(response: Response) => Promise<Content>} read
 * @returns {Promise<Content>}
 */
export async function fetchUntilRead(path, read) {
  for (;;) {
    try {
      return await read(await fetchOwn(path));
    } catch (error) {
      const [cause, again] = [element("span"), element("button", { type: "button" }, "Try again")];
      const notice = element("p", { className: "problem", role: "alert" }, cause, " ", again);
      complain(cause, error);
      byId("downloads").append(notice);
      await new Promise((resolve) => again.addEventListener("click", resolve));
      notice.remove();
    }
  }
}

/** @type {Promise<Catalogue> | undefined} */
let listed;
export const catalogue = () => (listed ??= fetchUntilRead("catalogue.json", (response) => response.json()));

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
  const { bytes, files } = (await catalogue()).runtimes[runtime];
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
