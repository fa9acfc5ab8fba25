// Prints the first view's size, and the times that the tests leave alone. Run it on a quiet machine, after a build.
import fs from "node:fs";
import path from "node:path";
import { pathToFileURL } from "node:url";
import { crate, root } from "../scripts/paths.js";
import { callEngine, close, firstViewBytes, folder, judge, maxtile, studyLink, visit } from "./harness.js";

console.log(`first view: ${Math.round((await firstViewBytes()) / 1000)} KB gzipped`);

const boards = maxtile(["gen", "--seed", "1", "--family", "dense", "--side", "20", "--count", "20"]);
const searches = boards.map((board) => ({ board, moves: 10, played: [], solver: "simd", without: [] }));
const answers = await visit("#race", (page) => callEngine(page, "solve", searches));
const times = answers.map(({ seconds }) => Math.round(seconds * 1000));
const sorted = times.toSorted((one, other) => one - other);
console.log(
  `dense 20×20 at K = 10, with its shortest line: first ${times[0]} ms, median ${sorted[10]} ms, slowest ${sorted[19]} ms`,
);

/** The CPU time from a click on Next until the tiles are at rest: of the page's own thread, and of its whole process. */
async function printStepTimes(name, page) {
  await page.locator(".player button.next[aria-disabled=false]").waitFor();
  await page.waitForTimeout(3000);
  const session = await page.context().newCDPSession(page);
  await session.send("Performance.enable");
  const clocks = async () => {
    const { metrics } = await session.send("Performance.getMetrics");
    return ["ThreadTime", "ProcessTime"].map((wanted) => 1000 * metrics.find(({ name }) => name === wanted).value);
  };
  const steps = [];
  while (await page.locator(".player button.next[aria-disabled=false]").count()) {
    const before = await clocks();
    await page.evaluate(() => document.querySelector(".player button.next").click());
    await page.waitForTimeout(800);
    steps.push((await clocks()).map((time, clock) => Math.round(time - before[clock])));
  }
  const slowest = (clock) => Math.max(...steps.map((step) => step[clock]));
  console.log(`a step of a 20×20 line in ${name}, slowest of ${steps.length}: ${slowest(0)} ms of CPU, ${slowest(1)} ms with the threads that paint`);
}
await visit(`${studyLink(boards[0])}&moves=10`, (page) => printStepTimes("Study", page));
maxtile(["explain", "--moves", "10", "--html", "step.html"], JSON.stringify(boards[0]));
await visit(pathToFileURL(path.join(folder, "step.html")).href, (page) => printStepTimes("an explain page", page));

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
