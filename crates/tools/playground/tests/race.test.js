// The Race tab. Who wins depends on the machine, so these tests ask only that it is said.
import assert from "node:assert/strict";
import { after, test } from "node:test";
import { close, DESKTOP, look, PHONE, shows, visit } from "./harness.js";

after(close);

const SECONDS = { µs: 1e-6, ms: 1e-3, s: 1 };

/** Opens Race with these settings, and waits until it can start. */
const race = (settings, steps, device = DESKTOP) =>
  visit(
    `#race?${settings}`,
    async (page) => {
      await page.waitForFunction(() => document.querySelector("#race-form [name=seed]").value !== "");
      await steps(page);
    },
    { device },
  );

const lanes = (page) =>
  page.$$eval("#race-lanes li", (all) =>
    all.map((lane) => ({
      name: lane.querySelector("strong").textContent,
      time: lane.querySelector(".time").textContent,
      share: Number(lane.querySelector(".track").style.getPropertyValue("--share")),
    })),
  );

for (const device of [DESKTOP, PHONE]) {
  test(`a race checks its answers, draws both charts and names winners, at ${device.viewport.width} pixels`, () => {
    const steps = async (page) => {
      await page.click("#race-form .primary");
      await shows(page, "#race-status", "Finished. ");
      const names = (await lanes(page)).map(({ name }) => name);
      const runs = (6 + 8) * names.length;
      assert.equal(await page.textContent("#race-status"), `Finished. ${5 * runs} answers agreed with another solver's.`);
      assert.equal(await page.locator("#race .chart .series").count(), 2 * names.length);
      assert.equal(await page.locator("#race .chart circle").count(), runs, "a workload has no time");
      for (const across of ["moves", "side"]) {
        assert.match(await page.textContent(`#race-${across}-winners`), new RegExp(names.join("|")));
      }
      await look(page, "race");
    };
    return race("side=4&moves=6", steps, device);
  });
}

test("a bar is as long as its solver is fast, and one that drops out keeps its last time and bar", () =>
  race("family=dense&side=20&moves=11", async (page) => {
    await page.click("#race-form .primary");
    await shows(page, "#race-status", "Finished. ");
    const all = await lanes(page);
    assert.match(all.find(({ name }) => name === "rotate").time, /^[\d.]+ m?s at K = \d+, out at K = \d+$/);
    assert.ok(all.every(({ share }) => share > 0));
    const finishers = all.filter(({ time }) => !time.includes("out"));
    const seconds = ({ time }) => parseFloat(time) * SECONDS[time.split(" ")[1]];
    const fastest = Math.min(...finishers.map(seconds));
    // Each time is rounded to two digits.
    for (const lane of finishers) assert.ok(Math.abs((lane.share * seconds(lane)) / fastest - 1) < 0.12, lane.name);
    await look(page, "race-deep");
  }));

test("a double click starts it, its results keep their own settings, and Stop counts the checked answers", () =>
  race("family=dense&side=20&moves=20&seed=3", async (page) => {
    await page.dblclick("#race-form .primary");
    await page.locator("#race-moves .chart").waitFor();
    assert.ok(await page.isEnabled("#race-stop"));
    await page.selectOption("#race-form [name=family]", "sparse");
    await page.fill("#race-form [name=seed]", "4");
    await page.click("#race-stop");
    const [, reached] = (await page.textContent("#race-title")).match(/^Results: dense 20×20 boards, up to K = (\d+), seed 3$/);
    const timed = (await lanes(page)).map(({ time }) => Number(time.match(/s at K = (\d+)/)[1]));
    assert.ok(reached < 20 && Math.max(...timed) === Number(reached));
    assert.doesNotMatch(await page.textContent("#race-moves-winners"), /throughout|K = 20/);
    await look(page, "race-stopped");
    assert.match(await page.textContent("#race-status"), /^Stopped\. [1-9]\d+ answers agreed/);
  }));
