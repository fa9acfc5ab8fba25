// Puts the site together around the WebAssembly that `build.sh` made.
import { createHash } from "node:crypto";
import fs from "node:fs";
import path from "node:path";
import { build } from "esbuild";
import { buildBook } from "./book.js";
import { buildGuest } from "./guest.js";
import { licences } from "./licences.js";
import { cache, crate, root, site } from "./paths.js";
import { packRuntimes } from "./runtimes.js";
import { packSource } from "./source.js";

/** @type {(name: string) => string} */
const source = (name) => path.join(crate, "site", name);
/** @type {(...parts: string[]) => string} */
const read = (...parts) => fs.readFileSync(path.join(...parts), "utf8");
/** @type {(name: string, content: string) => void} */
const write = (name, content) => fs.writeFileSync(path.join(site, name), content);

/** @satisfies {import("esbuild").BuildOptions} */
const COMMON = {
  bundle: true,
  minify: true,
  outdir: site,
  alias: {
    "maxtile-wasm": path.join(cache, "maxtile_playground.js"),
    "maxtile-study": path.join(root, "crates/tools/study/assets"),
  },
};

fs.rmSync(site, { recursive: true, force: true });
await build({
  ...COMMON,
  entryPoints: { main: source("main.js"), learn: source("learn/main.js"), style: source("style/all.css") },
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
await build({ ...COMMON, entryPoints: [source("supported.js")], target: "es2015" });
await buildGuest();

const script = read(source("sandbox/frame.js")).replaceAll("\r", "");
const hash = `sha256-${createHash("sha256").update(script).digest("base64")}`;
const frame = read(source("sandbox/frame.html"));
write("sandbox.html", frame.replace("{{hash}}", hash).replace("{{script}}", script));
const starters = fs.readdirSync(source("starters")).map((name) => [name, read(source("starters"), name)]);
const example = read(root, "examples/wrong.py");
const { GITHUB_SERVER_URL: server, GITHUB_REPOSITORY: repository } = process.env;
const releases = server && repository ? `${server}/${repository}/releases` : null;
/** @type {import("../site/download.js").Catalogue} */
const catalogue = { runtimes: packRuntimes(), starters: Object.fromEntries(starters), example, releases };
write("catalogue.json", JSON.stringify(catalogue));
write("licences.txt", licences());
for (const name of ["index.html", "icon.svg"]) fs.copyFileSync(source(name), path.join(site, name));
fs.copyFileSync(path.join(cache, "maxtile_playground_bg.wasm"), path.join(site, "engine.wasm"));
buildBook();
packSource();
console.log(`Built ${site}`);
