// The first view, one chapter and one verdict, in a second browser. FIREFOX names it.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import path from "node:path";
import { after, test } from "node:test";
import puppeteer from "puppeteer-core";
import { address, close, PATIENCE_MS } from "./harness.js";

const executablePath = process.env.FIREFOX ?? execFileSync("sh", ["-c", "command -v firefox-esr || command -v firefox"], { encoding: "utf8" }).trim();
const browser = await puppeteer.launch({ browser: "firefox", executablePath, timeout: PATIENCE_MS, defaultViewport: { width: 1280, height: 800 } });

after(() => Promise.all([browser.close(), close()]));

async function visit(link, name, use) {
  const page = await browser.newPage();
  page.setDefaultTimeout(PATIENCE_MS);
  const errors = [];
  page.on("pageerror", (error) => errors.push(error.message));
  const shows = (selector, text) =>
    page.waitForFunction((selector, text) => document.querySelector(selector)?.textContent.includes(text), { polling: 50 }, selector, text);
  await page.goto(address + link);
  await use(page, shows);
  assert.deepEqual(errors, []);
  if (process.env.SCREENSHOTS) await page.screenshot({ path: path.join(process.env.SCREENSHOTS, `${name}-firefox.png`), fullPage: true });
  await page.close();
}

test("in Firefox, the first view is solved and steps", () =>
  visit("", "study", async (page, shows) => {
    await shows("#answer", "128 within 5 moves");
    await shows("#stages .listing .current", "fn slide_left");
    await shows("#tree h2", "the answer is 128");
    await page.keyboard.press("ArrowRight");
    await shows("#best-line output", "move 1 of 5");
  }));

test("in Firefox, a chapter's figures follow their controls", () =>
  visit("07-planes.html", "learn-07", async (page, shows) => {
    await shows("figure[data-figure^=pext] tr:last-child", "PEXT01110000");
    await page.locator("[aria-label='mask, bit 0']").click();
    await shows("figure[data-figure^=pext] tr:last-child", "PEXT10111000");
    await page.select("[aria-label='Row 1, column 2']", "2");
    await shows("figure[data-figure^=planes] tr:last-child", "every other.1.1.1.1");
  }));

test("in Firefox, endless recursion is a stack overflow", () =>
  visit("#judge?language=javascript", "judge", async (page, shows) => {
    await page.evaluate(() => localStorage.setItem("maxtile.draft.javascript", "(function again() { again() })()"));
    await page.reload();
    await shows(".cm-content", "again");
    await page.locator("#judge-start").click();
    await shows("[data-verdict=crash]", "(stack overflow)");
  }));
