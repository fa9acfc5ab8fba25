// Prints the first view's size, and the times that the tests leave alone. Run it on a quiet machine, after a build.
import fs from "node:fs";
import path from "node:path";
import { crate, root } from "../scripts/paths.js";
import { callEngine, close, firstViewBytes, judge, maxtile, visit } from "./harness.js";

console.log(`first view: ${Math.round((await firstViewBytes()) / 1000)} KB gzipped`);

const boards = maxtile(["gen", "--seed", "1", "--family", "dense", "--side", "20", "--count", "20"]);
const searches = boards.map((board) => ({ board, moves: 10, played: [], solver: "simd", without: [] }));
const answers = await visit("#race", (page) => callEngine(page, "solve", searches));
const times = answers.map(({ seconds }) => Math.round(seconds * 1000));
const sorted = times.toSorted((one, other) => one - other);
console.log(
  `dense 20×20 at K = 10, with its shortest line: first ${times[0]} ms, median ${sorted[10]} ms, slowest ${sorted[19]} ms`,
);

const programs = ["wrong.cjs", "wrong.cpp"].map((name) => path.join(crate, "tests/programs", name));
for (const file of [path.join(root, "examples/wrong.py"), ...programs, ...process.argv.slice(2)]) {
  await visit("#judge", async (page) => {
    const started = performance.now();
    const { verdict } = await judge(page, path.basename(file), fs.readFileSync(file));
    const seconds = ((performance.now() - started) / 1000).toFixed(1);
    console.log(`${path.basename(file)}: ${verdict} after ${seconds} s, with its runtime's download from localhost`);
  });
}
await close();
