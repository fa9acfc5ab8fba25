// The worker that holds clang. It reads a source or a program, and never runs it.
import { browsersFault } from "../sandbox/endings.js";
import { fileNamed, loadFrom } from "../sandbox/files.js";
import { CHECKS, SYMBOLS } from "../sandbox/sanitizer.js";

/** @import { Tree } from "@yowasp/clang" */
/** @import { Dialect } from "../engine/protocol.js" */

/** @typedef {{files: Map<string, Blob>, file: string, source: string, dialect: Dialect}} Build */
/** @typedef {{files: Map<string, Blob>, program: Uint8Array<ArrayBuffer>, addresses: number[]}} LookUp */
/** @typedef {{said: string, program?: Uint8Array<ArrayBuffer>}} Outcome */
/** @typedef {Outcome | {declined: string}} Reply */

const STACK_BYTES = 64 << 20;

/** What a browser needs beyond the dialect's flags. */
const FLAGS = [
  "-O2 -fno-exceptions -fno-color-diagnostics -idirafter after",
  `-fsanitize=${CHECKS} -fno-sanitize-link-runtime`,
  "-D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_FAST -I before",
  // A failed check finds its line by its address, so equal calls must not be merged.
  "-gline-tables-only -Wl,-mllvm,-enable-tail-merge=false",
  // An object file would spell out a large array's zeros, which takes this compiler minutes.
  "-flto",
  // What WASI leaves out unless it is asked.
  "-D_WASI_EMULATED_PROCESS_CLOCKS -D_WASI_EMULATED_MMAN -D_WASI_EMULATED_SIGNAL -D_WASI_EMULATED_GETPID",
  "-lwasi-emulated-process-clocks -lwasi-emulated-mman -lwasi-emulated-signal -lwasi-emulated-getpid",
  "-lc-printscan-long-double",
  // A call that does not fit its function is only a warning, and would crash.
  `-Wl,--fatal-warnings,--allow-undefined-file=imports,--stack-first,-z,stack-size=${STACK_BYTES},--wrap=sbrk`,
].flatMap((flags) => flags.split(" "));

/** @type {Promise<typeof import("@yowasp/clang")> | undefined} */
let clang;

/**
 * @param {Map<string, Blob>} files
 * @param {"clang" | "clang++" | "addr2line"} tool
 * @param {string[]} flags
 * @param {Tree} tree its files
 * @returns {Promise<Outcome>}
 */
async function run(files, tool, flags, tree) {
  clang ??= loadFrom(files, async () => {
    const loaded = await import("@yowasp/clang");
    await loaded.runLLVM(/** @type {any} */ (null), {}, { fetchProgress() {} });
    return loaded;
  });
  const { commands, Exit } = await clang;
  const said = /** @type {BlobPart[]} */ ([]);
  /** @type {(bytes: Uint8Array | null) => void} */
  const hear = (bytes) => void said.push(new Uint8Array(bytes ?? []));
  let program;
  try {
    const made = await commands[tool](flags, tree, { stdout: hear, stderr: hear, decodeASCII: false });
    program = /** @type {Uint8Array<ArrayBuffer>} */ (made?.program);
  } catch (error) {
    if (!(error instanceof Exit)) throw error;
  }
  return { said: await new Blob(said).text(), program };
}

/**
 * @param {Build} request
 * @returns {Promise<Outcome>}
 */
async function build({ files, file, source, dialect }) {
  return run(files, dialect.is_cpp ? "clang++" : "clang", [...dialect.flags, file, ...FLAGS, "-o", "program"], {
    [file]: source,
    // What `wasi.js` supplies.
    imports: [...SYMBOLS, "__wrap_sbrk", "system"].join("\n"),
    before: { __assertion_handler: await fileNamed(files, "assertion_handler.h").text() },
    after: { bits: { "stdc++.h": dialect.everything } },
  });
}

/** @type {(request: LookUp) => Promise<Outcome>} */
const lookUp = ({ files, program, addresses }) =>
  run(files, "addr2line", ["--inlines", "-e", "built", ...addresses.map((one) => one.toString(16))], { built: program });

addEventListener("message", async ({ data, ports: [port] }) => {
  const outcome = "source" in data ? build(data) : lookUp(data);
  port.postMessage(await outcome.catch((error) => ({ declined: browsersFault(error) ?? `The compiler failed here: ${error}.` })));
});
