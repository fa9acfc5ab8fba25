// Compresses each language's files into the site.
import { createHash } from "node:crypto";
import fs from "node:fs";
import path from "node:path";
import { gzipSync } from "node:zlib";
import { cache, crate, site } from "./paths.js";

/** @type {(folder: string, names: string[]) => string[]} */
const inPackage = (folder, names) => names.map((name) => path.join(crate, "node_modules", folder, name));

const RUNTIMES = {
  python: [
    ...inPackage("pyodide", ["pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm"]),
    ...inPackage("pyodide", ["pyodide-lock.json", "python_stdlib.zip"]),
    path.join(crate, "site/guest/python.py"),
  ],
  javascript: [
    ...inPackage("@jitl/quickjs-ng-wasmfile-release-sync/dist", ["emscripten-module.wasm"]),
    path.join(cache, "node.js"),
  ],
  clang: [
    ...inPackage("@yowasp/clang/gen", ["llvm-resources.tar", "llvm.core.wasm"]),
    ...inPackage("@yowasp/clang/gen", ["llvm.core2.wasm", "llvm.core3.wasm", "llvm.core4.wasm"]),
    path.join(crate, "site/guest/assertion_handler.h"),
  ],
};

/**
 * Compressing clang takes seconds, so the result is kept under the hash of its content.
 * @param {string} file
 * @returns {string} the path of its compressed copy
 */
function compressed(file) {
  const content = fs.readFileSync(file);
  const kept = path.join(cache, `${createHash("sha1").update(content).digest("hex")}.gzip`);
  if (!fs.existsSync(kept)) {
    fs.writeFileSync(`${kept}.part`, gzipSync(content));
    fs.renameSync(`${kept}.part`, kept);
  }
  return kept;
}

/** @returns {import("../site/download.js").Catalogue["runtimes"]} */
export function packRuntimes() {
  const packed = Object.entries(RUNTIMES).map(([runtime, files]) => {
    let bytes = 0;
    for (const file of files) {
      // Not .gz, which some servers would unpack on the way.
      const copy = path.join(site, "runtimes", runtime, `${path.basename(file)}.gzip`);
      fs.cpSync(compressed(file), copy);
      bytes += fs.statSync(copy).size;
    }
    return [runtime, { bytes, files: files.map((file) => path.basename(file)) }];
  });
  return Object.fromEntries(packed);
}
