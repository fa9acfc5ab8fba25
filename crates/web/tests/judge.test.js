// Judge my code. PROGRAMS names folders of further programs to hold against the command line.
import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import { after, test } from "node:test";
import { crate, root } from "../scripts/paths.js";
import { close, DESKTOP, judge, look, maxtile, PHONE, requests, shows, tiles, visit } from "./harness.js";

after(close);

const folders = [path.join(crate, "tests/programs"), ...(process.env.PROGRAMS?.split(path.delimiter) ?? [])];
const programs = folders.flatMap((folder) => fs.readdirSync(folder).map((name) => path.join(folder, name)));

for (const file of [
  path.join(root, "examples/wrong.py"),
  ...programs.filter((file) => /\.(py|c?js|c|cpp)$/.test(file)),
]) {
  test(`${path.basename(file)} gets the command line's verdict and diagnosis`, async () => {
    const { text, ...report } = await visit("#judge", (page) =>
      judge(page, path.basename(file), fs.readFileSync(file)),
    );
    const [{ verdict, tests }] = maxtile(["judge", file]);
    const [fuzzed] = verdict === "accepted" ? [{}] : maxtile(["fuzz", "--seed", "1", "--boards", String(tests), file]);
    assert.deepEqual(report, {
      verdict,
      area: fuzzed.area ?? null,
      mistakes: fuzzed.diagnosis?.map(({ mistake }) => mistake).join(" ") ?? "",
      input: fuzzed.board
        ? `${fuzzed.board.length}\n${fuzzed.board.map((row) => `${row.join(" ")}\n`).join("")}`
        : null,
      line: fuzzed.location?.line ?? null,
    });
    for (const fact of fuzzed.facts ?? []) assert.ok(text.includes(fact.replaceAll("`", "")), fact);
  });
}

for (const device of [DESKTOP, PHONE]) {
  test(`a draft is kept, judged and studied, at ${device.viewport.width} pixels`, () => {
    const use = async (page) => {
      requests.length = 0;
      await page.check("[value=java]");
      await shows(page, "#judge-command", "maxtile judge Main.java");
      await look(page, "judge-java");
      await page.check("[value=javascript]");
      await shows(page, "#judge-start", /Download JavaScript \([\d.]+ MB\)/);
      await page.click(".cm-content");
      await page.keyboard.press("Control+End");
      await page.keyboard.type("// mine");
      await page.reload();
      await shows(page, ".cm-content", "// mine");
      await look(page, "judge");
      assert.doesNotMatch(page.url() + requests.join(), /mine|runtimes/);

      const { input } = await judge(page, "a.js", fs.readFileSync(path.join(crate, "site/starters/main.js")));
      assert.doesNotMatch(requests.join(), /runtimes\/(python|clang)/);
      await look(page, "judge-report");
      const expected = await page.textContent(".evidence dd");
      await page.getByText("Study this board").click();
      assert.equal(await page.textContent("#answer strong"), expected);
      assert.equal((await tiles(page, "#best-line")).length, Number.parseInt(input) ** 2);
    };
    return visit("#judge", use, { device });
  });
}

test("a dropped file is opened in its language, or refused", () =>
  visit("#judge", async (page) => {
    await page.locator(".cm-content").waitFor();
    const drop = async (name, text) => {
      const carrying = ([name, text]) => {
        const transfer = new DataTransfer();
        transfer.items.add(new File([text], name));
        return transfer;
      };
      await page.dispatchEvent(".cm-content", "drop", {
        dataTransfer: await page.evaluateHandle(carrying, [name, text]),
      });
    };
    await drop("mine.CC", "int dropped;");
    await shows(page, ".cm-content", /^int dropped;$/);
    assert.ok(await page.isChecked("[value=cpp]"));
    await drop("mine.rb", "puts 1");
    await shows(page, "#judge-problem", "no language that this page knows");
    await drop("mine.py", "#".repeat(300_000));
    await shows(page, "#judge-problem", "256 KB");
    await page.click("#judge-example");
    await shows(page, ".cm-content", "def slide");
  }));
