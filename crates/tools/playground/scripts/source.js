// The project's source as one download, so that a visitor can build the command line wherever the site is hosted.
import { execFileSync } from "node:child_process";
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { root, site } from "./paths.js";

const PARTS = "CHANGELOG.md Cargo.lock Cargo.toml LICENSE-APACHE LICENSE-MIT README.md benches crates docs examples justfile rustfmt.toml tests".split(" ");

/** @type {(from: string) => boolean} */
const isSource = (from) => !["node_modules", "target"].includes(path.basename(from));

export function packSource() {
  // Windows cannot unpack links, so each becomes a copy.
  const copy = fs.mkdtempSync(path.join(os.tmpdir(), "maxtile-source-"));
  for (const part of PARTS) fs.cpSync(path.join(root, part), path.join(copy, part), { recursive: true, dereference: true, filter: isSource });
  execFileSync("tar", ["-czf", path.join(site, "maxtile-source.tar.gz"), ...PARTS], { cwd: copy });
  fs.rmSync(copy, { recursive: true });
}
