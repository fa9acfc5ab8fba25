// What the page takes from the rest of the repository.
import fs from "node:fs";
import path from "node:path";
import { crate, root } from "./paths.js";

/** @import { Catalogue, Shortcut } from "../site/download.js" */

/** @type {(...parts: string[]) => string} */
const read = (...parts) => fs.readFileSync(path.join(...parts), "utf8");

/**
 * The table of shortcuts that fail, whose rows a Rust test holds against their models.
 * @returns {Shortcut[]}
 */
function shortcuts() {
  const rows = read(root, "docs/algorithms.md").matchAll(/^\| (.+) \| `(.+)` \| (\d+) \| `(.+)` \| \d+ \| (\d+) \|/gm);
  const found = Array.from(rows, ([, label, model, moves, board, gives]) => ({
    label,
    model,
    moves: Number(moves),
    board: board.split(" / ").map((row) => row.split(" ").map(Number)),
    gives: Number(gives),
  }));
  if (found.length === 0) throw new Error("docs/algorithms.md has no table of shortcuts that fail");
  return found;
}

/**
 * @param {Catalogue["runtimes"]} runtimes
 * @returns {Catalogue}
 */
export function catalogue(runtimes) {
  const folder = path.join(crate, "site/starters");
  const starters = Object.fromEntries(fs.readdirSync(folder).map((name) => [name, read(folder, name)]));
  return { runtimes, starters, example: read(root, "examples/wrong.py"), shortcuts: shortcuts() };
}
