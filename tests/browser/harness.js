// Runs the binary and opens its pages in a real Chromium.
// MAXTILE names the binary, CHROMIUM the browser, and SCREENSHOTS a folder to keep pictures in.
import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { after } from "node:test";
import { fileURLToPath, pathToFileURL } from "node:url";
import { chromium } from "playwright-core";

const root = fileURLToPath(new URL("../..", import.meta.url));
export const binary = process.env.MAXTILE ?? path.join(root, "target/debug/maxtile");
const executablePath = process.env.CHROMIUM ?? execFileSync("which", ["chromium"], { encoding: "utf8" }).trim();
const browser = await chromium.launch({ executablePath, args: ["--disable-quic"] });
export const folder = fs.mkdtempSync(path.join(os.tmpdir(), "maxtile-pages-"));

after(async () => {
  await browser.close();
  fs.rmSync(folder, { recursive: true });
});

export function maxtile(args, input = "", status = 0) {
  const run = spawnSync(binary, args, { input, cwd: folder, encoding: "utf8", maxBuffer: 1 << 28 });
  assert.equal(run.status, status, run.stderr);
  return run.stdout;
}

// Opens the page on a light desktop, and on a dark phone that prefers reduced motion,
// and holds it to what every page promises.
export async function inspect(name, check) {
  const url = pathToFileURL(path.join(folder, `${name}.html`)).href;
  for (const [colorScheme, width] of [["light", 1280], ["dark", 390]]) {
    const moving = colorScheme === "light";
    const reducedMotion = moving ? "no-preference" : "reduce";
    const page = await browser.newPage({ colorScheme, reducedMotion, viewport: { width, height: 800 } });
    const trouble = [];
    page.on("console", (message) => trouble.push(message.text()));
    page.on("pageerror", (error) => trouble.push(error.message));
    page.on("dialog", (dialog) => trouble.push(dialog.message()) && dialog.dismiss());
    page.on("request", (request) => request.url() !== url && trouble.push(request.url()));
    await page.goto(url);
    await check(page, { moving });

    assert.deepEqual(trouble, []);
    assert.equal(await page.locator("img").count(), 0);
    assert.ok((await page.evaluate(() => document.documentElement.scrollWidth)) <= width, "it scrolls sideways");
    const hidden = await page.$$eval(".scrolls:has(thead)", (all) => all.filter((each) => each.scrollWidth > each.clientWidth));
    assert.equal(hidden.length, 0, "a column is off the screen");
    const background = await page.evaluate(() => getComputedStyle(document.body).backgroundColor);
    assert.equal(background === "rgb(255, 255, 255)", colorScheme === "light");
    if (process.env.SCREENSHOTS) {
      await page.screenshot({ path: path.join(process.env.SCREENSHOTS, `${name}-${colorScheme}.png`), fullPage: true });
    }
    await page.close();
  }
}
