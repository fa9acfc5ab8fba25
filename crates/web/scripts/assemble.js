// Puts the site together around the WebAssembly that `build.sh` made.
import { createHash } from "node:crypto";
import fs from "node:fs";
import path from "node:path";
import { build } from "esbuild";
import { catalogue } from "./catalogue.js";
import { licences } from "./licences.js";
import { cache, crate, site } from "./paths.js";
import { packRuntimes } from "./runtimes.js";

/** @type {(name: string) => string} */
const source = (name) => path.join(crate, "site", name);
/** @type {(name: string, content: string) => void} */
const write = (name, content) => fs.writeFileSync(path.join(site, name), content);

/** @satisfies {import("esbuild").BuildOptions} */
const COMMON = {
  bundle: true,
  minify: true,
  outdir: site,
  alias: { "maxtile-wasm": path.join(cache, "maxtile_web.js") },
};

fs.rmSync(site, { recursive: true, force: true });
await build({
  ...COMMON,
  entryPoints: { main: source("main.js"), style: source("style/all.css") },
  format: "esm",
  splitting: true,
});
await build({
  ...COMMON,
  entryPoints: {
    engine: source("engine/worker.js"),
    compiler: source("judge/compiler.js"),
    sandbox: source("sandbox/worker.js"),
  },
  // Clang and QuickJS name their files from this. They are handed them, so it is never fetched.
  define: { "import.meta.url": '"file:///"' },
  external: ["node:*"],
});
await build({ ...COMMON, entryPoints: [source("guest/node.js")], outdir: cache, minify: false });

const script = fs.readFileSync(source("sandbox/frame.js"), "utf8").replaceAll("\r", "");
const hash = `sha256-${createHash("sha256").update(script).digest("base64")}`;
const frame = fs.readFileSync(source("sandbox/frame.html"), "utf8");
write("sandbox.html", frame.replace("{{hash}}", hash).replace("{{script}}", script));
write("catalogue.json", JSON.stringify(catalogue(packRuntimes())));
write("licences.txt", licences());
for (const name of ["index.html", "icon.svg"]) fs.copyFileSync(source(name), path.join(site, name));
fs.copyFileSync(path.join(cache, "maxtile_web_bg.wasm"), path.join(site, "engine.wasm"));
console.log(`Built ${site}`);
