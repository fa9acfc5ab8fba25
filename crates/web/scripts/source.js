// The project's source as one download, so that a visitor can build the command line wherever the site is hosted.
import { execFileSync } from "node:child_process";
import path from "node:path";
import { root, site } from "./paths.js";

const PARTS = "Cargo.lock Cargo.toml LICENSE-APACHE LICENSE-MIT README.md benches crates docs examples justfile tests";

export function packSource() {
  const archive = path.join(site, "maxtile-source.tar.gz");
  execFileSync("tar", ["-czf", archive, "--exclude=node_modules", "--exclude=target", ...PARTS.split(" ")], { cwd: root });
}
