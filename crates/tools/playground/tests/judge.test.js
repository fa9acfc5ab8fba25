// Judge my code. PROGRAMS names folders of further programs to hold against the command line.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { after, test } from "node:test";
import { crate, root, site } from "../scripts/paths.js";
import { address, close, DESKTOP, expectCommandLinesReport, judge, look, maxtile, onCommandLine, PHONE, requests, shows, start, tiles, visit } from "./harness.js";

after(close);

const program = (name) => path.join(crate, "tests/programs", name);
const STARTER = fs.readFileSync(path.join(crate, "site/starters/main.js"));

test("one bug, in Python and in JavaScript, gets the command line's verdict and diagnosis", () =>
  visit("#judge", async (page) => {
    const python = path.join(root, "examples/wrong.py");
    const expected = onCommandLine(python);
    for (const file of [python, program("wrong.cjs")]) await expectCommandLinesReport(page, file, expected);
    await shows(page, ".failure pre", /^console\.log\(JSON/);
    await look(page, "judge-line-to-add");
  }));

test("the moves that a program prints are checked", () =>
  visit("#judge", async (page) => {
    // It prints its four first moves, in which up merges nothing, and then a wrong answer.
    const source = `const [n, ...cells] = require("fs").readFileSync(0, "utf8").trim().split(/\\s+/).map(Number);
for (const [first, across, along] of [[0, n, 1], [n - 1, n, -1], [0, 1, n], [n * (n - 1), 1, -n]]) {
  const board = cells.map(() => 0);
  for (let line = first; line < first + n * across; line += across)
    for (let step = 0, end = line, open = 0; step < n; step++) {
      const tile = cells[line + step * along];
      if (tile && tile === open && along !== n) [board[end - along], open] = [2 * tile, 0];
      else if (tile) [board[end], open, end] = [tile, tile, end + along];
    }
  console.log(Array.from({ length: n }, (_, row) => board.slice(row * n, row * n + n)));
}
console.log(3);`;
    const { text, area } = await judge(page, "a.js", source);
    assert.equal(area, "slide");
    assert.match(text, /Moving up, 2 8 0 8 must give 2 16 0 0, not 2 8 8 0\./);
    await look(page, "judge-printed-moves");
  }));

const folders = process.env.PROGRAMS?.split(path.delimiter) ?? [];
const further = folders.flatMap((folder) => fs.readdirSync(folder).map((name) => path.join(folder, name)));

test("further programs get the command line's verdict, or name what is undefined, or are declined", { skip: folders.length === 0 }, (context) =>
  visit("#judge", async (page) => {
    for (const file of further.filter((file) => /\.(py|[cm]?js|c|cpp)$/.test(file))) {
      await context.test(path.basename(file), async (context) => {
        const { verdict, line, text } = await judge(page, path.basename(file), fs.readFileSync(file));
        const [{ verdict: expected }] = maxtile(["judge", file]);
        context.diagnostic(`${verdict}, line ${line}; the command line says ${expected}. ${text.slice(0, 300)}`);
        assert.ok([expected, "not-run"].includes(verdict) || (line && verdict !== "compile-error" && /\.c(pp)?$/.test(file)), text);
      });
    }
  }),
);

test("right.cjs is accepted for the moves that the report names, and typing goes on meanwhile", () =>
  visit("#judge", async (page) => {
    await start(page, "right.cjs", fs.readFileSync(program("right.cjs")));
    await page.focus(".cm-content");
    await shows(page, ".report", /^AcceptedAt 5 moves, it is right on all/);
    assert.equal(maxtile(["judge", program("right.cjs")])[0].verdict, "accepted");
    const isDimmed = async () => (await page.locator("#judge-result.outdated").count()) === 1;
    assert.equal(await isDimmed(), false);
    await page.keyboard.type("kept;");
    await shows(page, ".cm-content", "kept;");
    assert.equal(await isDimmed(), true);
    await page.keyboard.press("Control+z");
    assert.equal(await isDimmed(), false);
    await page.check("[name=moves][value='10']");
    assert.equal(await isDimmed(), true);
  }));

test("the verdict and its board come before the explanation, and outlast Stop", () =>
  visit("#judge", async (page) => {
    // It is wrong at once, and never ends on the larger boards of the explanation.
    await start(page, "a.js", "while (require('fs').readFileSync('/dev/stdin', 'utf8')[0] !== '1');\nconsole.log(3)");
    await shows(page, ".unexplained", "Wrong answer on this board");
    await look(page, "judge-unexplained");
    await page.click("#judge-stop");
    await page.locator("iframe").waitFor({ state: "detached" });
    assert.ok(await page.isVisible(".unexplained .board"));
  }));

async function typeAtEnd(page, text) {
  await page.click(".cm-content");
  await page.keyboard.press("Control+End");
  await page.keyboard.type(text);
}

test("neither the example nor a second tab loses a draft", () =>
  visit("#judge?language=python", async (page) => {
    await page.evaluate(() => localStorage.setItem("maxtile.draft.python", "# released"));
    await page.reload();
    await shows(page, ".cm-content", /^# released$/);
    await page.click("#judge-example");
    await shows(page, ".cm-content", "def slide");
    await typeAtEnd(page, "# tried");
    await page.reload();
    await look(page, "judge-aside");
    await page.getByText("Bring it back").click();
    await shows(page, ".cm-content", /^# released$/);
    await shows(page, "#judge-aside", "A solution that passes");

    const opened = page.waitForEvent("popup");
    await page.evaluate((link) => void open(link), `${address}#judge?language=python`);
    const other = await opened;
    await shows(other, ".cm-content", "# released");
    for (const round of ["1", "2"]) {
      await typeAtEnd(page, ` here${round}`);
      await typeAtEnd(other, ` there${round}`);
    }
    await page.reload();
    await shows(page, ".cm-content", /^# released here1 here2$/);
    // A new tab has no session, and still finds both.
    await other.evaluate(() => sessionStorage.clear());
    await other.reload();
    await shows(other, ".cm-content", /^# released there1 there2$/);
    await shows(other, "#judge-aside", "# released here1 here2");
    assert.equal(await other.getByText("Bring it back").count(), 2);
  }));

test("an old browser is told so, and no other", async () => {
  await visit("#judge", async (page) => assert.equal(await page.isVisible("#too-old"), false));
  const prepare = (page) => page.addInitScript(() => delete window.DecompressionStream);
  await visit("#judge", async (page) => assert.ok(await page.isVisible("#too-old")), { prepare });
});

for (const device of [DESKTOP, PHONE]) {
  test(`a draft is kept, judged and studied, at ${device.viewport.width} pixels`, () => {
    const use = async (page) => {
      requests.length = 0;
      await page.check("[value=java]");
      await shows(page, "#judge-locally", /cargo install.*maxtile judge Main.java/s);
      const archive = path.join(site, await page.getByText("maxtile's source").getAttribute("href"));
      assert.match(execFileSync("tar", ["-tzf", archive], { encoding: "utf8" }), /^crates\/cli\/Cargo.toml$/m);
      await look(page, "judge-java");
      await page.check("[value=javascript]");
      await shows(page, "#judge-start", /Download JavaScript \([\d.]+ MB\)/);
      await typeAtEnd(page, "// mine");
      await page.reload();
      await shows(page, ".cm-content", "// mine");
      await look(page, "judge");
      assert.doesNotMatch(page.url() + requests.join(), /mine|runtimes/);

      const { input } = await judge(page, "a.js", STARTER);
      assert.doesNotMatch(requests.join(), /runtimes\/(python|clang)/);
      await look(page, "judge-report");
      assert.ok(await page.getByText("N is at most 20").isVisible());
      const expected = await page.textContent(".evidence dd");
      await page.getByText("Study this board").click();
      assert.equal(await page.textContent("#answer strong"), expected);
      assert.equal((await tiles(page, "#best-line")).length, Number.parseInt(input) ** 2);
      const { y, height } = await page.locator("#best-line .board").boundingBox();
      assert.ok(y >= 0 && y + height <= device.viewport.height, `the board is at ${y}`);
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
        transfer.items.add(new File([Array.isArray(text) ? new Uint8Array(text) : text], name));
        return transfer;
      };
      await page.dispatchEvent(".cm-content", "drop", {
        dataTransfer: await page.evaluateHandle(carrying, [name, text]),
      });
    };
    await drop("mine.CC", "int dropped;");
    await shows(page, ".cm-content", /^int dropped;$/);
    assert.ok(await page.isChecked("[value=cpp]"));
    await drop("wide.c", [...Buffer.from("\ufeff// 한글", "utf16le")]);
    await shows(page, ".cm-content", /^\/\/ 한글$/);
    await drop("mine.rb", "puts 1");
    await shows(page, "#judge-problem", "no language that this page knows");
    await drop("mine.py", "#".repeat(300_000));
    await shows(page, "#judge-problem", "256 KB");
    await page.click("#judge-example");
    await shows(page, ".cm-content", "def slide");
  }));
