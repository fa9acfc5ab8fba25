// Bundles the node that runs inside QuickJS, with libraries in place of node's own modules.
import { builtinModules, createRequire } from "node:module";
import path from "node:path";
import { build } from "esbuild";
import { cache, crate } from "./paths.js";

const LIBRARIES = {
  assert: "assert",
  buffer: "buffer",
  events: "events",
  path: "path-browserify",
  stream: "readable-stream",
  string_decoder: "string_decoder",
  util: "util",
};

/** The modules that are written by hand or in part, and so may lack a member. */
const PARTIAL = /^(console|fs|module|os|perf_hooks|process|readline|util)(\/promises)?$/;

export function buildGuest() {
  const require = createRequire(import.meta.url);
  /** @type {(module: object) => string[]} */
  const members = (module) => Object.getOwnPropertyNames(module).filter((name) => /^[a-z]\w*$/i.test(name));
  const modules = builtinModules.filter((name) => PARTIAL.test(name)).map((name) => [name, members(require(name))]);
  const nodeHas = { ...Object.fromEntries(modules), globalThis: members(globalThis) };
  return build({
    entryPoints: [path.join(crate, "site/guest/node/main.js")],
    outfile: path.join(cache, "node.js"),
    absWorkingDir: crate,
    bundle: true,
    minifyWhitespace: true,
    alias: Object.fromEntries(Object.entries(LIBRARIES).map(([name, library]) => [`node:${name}`, library])),
    define: { "import.meta.nodeHas": JSON.stringify(nodeHas) },
  });
}
