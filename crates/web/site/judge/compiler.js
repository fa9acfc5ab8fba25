// The worker that compiles C and C++. It reads the source and never runs it.
import { fileNamed, loadFrom } from "../sandbox/files.js";
import { CHECKS, SYMBOLS } from "../sandbox/sanitizer.js";

/** @typedef {{files: Map<string, Blob>, file: string, source: string}} Request */
/** @typedef {{program: Uint8Array<ArrayBuffer>} | {complaint: string} | {broken: string}} Reply */

const STACK_BYTES = 64 << 20;
const FLAGS = [
  "-O2 -w -DONLINE_JUDGE -DBOJ -fno-color-diagnostics -ferror-limit=5 -isystem include",
  `-fsanitize=${CHECKS} -fno-sanitize-link-runtime -Wl,--allow-undefined-file=imports`,
  "-D_WASI_EMULATED_PROCESS_CLOCKS -lwasi-emulated-process-clocks",
  `-Wl,--stack-first,-z,stack-size=${STACK_BYTES},--wrap=sbrk,--strip-all`,
].join(" ");

// The -Wno flags allow what gcc allows.
const C =
  "clang -x c -std=gnu99 -Wno-implicit -Wno-int-conversion -Wno-incompatible-pointer-types -Wno-return-mismatch";
const CPP = "clang++ -x c++ -fno-exceptions -Wno-c++11-narrowing -Wno-register";

/** @type {Promise<typeof import("@yowasp/clang")> | undefined} */
let clang;

/**
 * @param {Request} request
 * @returns {Promise<Reply>}
 */
async function compile({ files, file, source }) {
  clang ??= loadFrom(files, async () => {
    const loaded = await import("@yowasp/clang");
    await loaded.runLLVM(/** @type {any} */ (null), {}, { fetchProgress() {} });
    return loaded;
  });
  const { commands, Exit } = await clang;
  const tree = {
    [file]: source,
    // What `wasi.js` supplies.
    imports: [...SYMBOLS, "__wrap_sbrk"].join("\n"),
    include: { bits: { "stdc++.h": await fileNamed(files, "everything.h").text() } },
  };
  // As on the command line, a second dialect is tried: C++ is often saved as .c.
  const dialects = file.endsWith(".c") ? [C, `${CPP} -std=gnu++17`] : [`${CPP} -std=gnu++17`, `${CPP} -std=gnu++20`];
  const complaints = [];
  for (const dialect of dialects) {
    const said = /** @type {BlobPart[]} */ ([]);
    /** @type {(bytes: Uint8Array | null) => void} */
    const stderr = (bytes) => void said.push(new Uint8Array(bytes ?? []));
    const [driver, ...flags] = `${dialect} ${FLAGS} -o program`.split(" ");
    try {
      const run = commands[/** @type {"clang" | "clang++"} */ (driver)];
      const made = await run([...flags, file], tree, { stderr, decodeASCII: false });
      return { program: /** @type {Uint8Array<ArrayBuffer>} */ (made?.program) };
    } catch (error) {
      if (!(error instanceof Exit)) throw error;
      complaints.push(await new Blob(said).text());
    }
  }
  return { complaint: complaints[0] };
}

addEventListener("message", async ({ data }) => {
  postMessage(await compile(data).catch((error) => ({ broken: String(error) })));
});
