// Study and links.
import assert from "node:assert/strict";
import { after, test } from "node:test";
import { address, callEngine, close, DESKTOP, firstViewBytes, look, maxtile, PHONE, shows, tilesOf, visit } from "./harness.js";

after(close);

const SAMPLE = "#study?board=2.2.2-4.4.4-8.8.8";
const tiles = (page, selector) => tilesOf(page.locator(`${selector} .board`));
const answerIs = (page, tile) => shows(page, "#answer", new RegExp(`^${tile} within`));

test("the first view is solved and playing, in under 1 MB gzipped", async () => {
  const bytes = await firstViewBytes();
  assert.ok(bytes < 1e6, `${bytes} bytes`);
});

test("every solver gives the native answer on 200 seeded boards", () =>
  visit("", async (page) => {
    await page.locator("#answer strong").waitFor();
    const solvers = await page.locator("#solver option").allTextContents();
    const boards = maxtile(["gen", "--seed", "13", "--count", "200"]);
    const native = maxtile(["solve"], boards.map((board) => JSON.stringify(board)).join("\n")).map(
      ({ answer }) => answer,
    );
    assert.equal(native.length, 200);
    assert.deepEqual(
      solvers,
      maxtile(["compare"], "1\n2\n")
        .map(({ solver }) => solver)
        .filter((name) => /^\w+$/.test(name)),
    );
    for (const solver of solvers) {
      const searches = boards.map((board) => ({ board, moves: 5, played: [], solver, without: [] }));
      assert.deepEqual(
        (await callEngine(page, "solve", searches)).map(({ tile }) => tile),
        native,
        solver,
      );
    }
  }));

test("a dense 20×20 board at ten moves gets the native answer", () => {
  const [board] = maxtile(["gen", "--seed", "1", "--family", "dense", "--side", "20", "--count", "1"]);
  const [{ answer }] = maxtile(["solve", "--moves", "10"], JSON.stringify(board));
  return visit(`#study?moves=10&board=${board.map((row) => row.join(".")).join("-")}`, async (page) => {
    assert.equal(await page.textContent("#answer strong"), String(answer));
    await page.locator("#tree .trace").waitFor();
  });
});

test("a link restores the board and the settings", async () => {
  const link = await visit("", async (page) => {
    await page.locator("#answer strong").waitFor();
    await page.fill("#pasted", "int b[2][2] = {{2, 2}, {4, 8}};");
    await page.click("#paste button");
    await answerIs(page, 16);
    await page.fill("#moves", "2");
    await page.selectOption("#solver", "table");
    await page.uncheck("#rules [value=mass-bound]");
    await answerIs(page, 8);
    return new URL(page.url()).hash;
  });
  await visit(link, async (page) => {
    await shows(page, "#answer", "8 within 2 moves");
    assert.deepEqual(await tiles(page, "#best-line"), [2, 2, 4, 8]);
    assert.equal(await page.inputValue("#solver"), "table");
    assert.deepEqual(
      await page.locator("#rules input:not(:checked)").evaluateAll((all) => all.map(({ value }) => value)),
      ["mass-bound"],
    );
  });
});

test("a damaged link or board is refused with its cause", () =>
  visit("", async (page) => {
    const links = {
      "study?board=2.2-4": /row 2/,
      "study?board=2.3-4.4": /3/,
      "study?board=2.<b>-4.4": /row 1 of the board has “<b>”/,
      [`study?board=${Array(21).fill(Array(21).fill(2).join(".")).join("-")}`]: /20/,
      "study?moves=99": /from 0 to 30/,
      "study?moves=1&played=left.up": /plays 2 moves/,
      "study?without=luck": /“luck”/,
      "race?side=0": /from 1 to 20/,
      "judge?language=cobol": /“cobol”/,
      constructor: /no part of this site/,
    };
    for (const [link, cause] of Object.entries(links)) {
      await page.goto(`${address}#${link}`);
      await shows(page, "#notice", cause);
    }
    await page.fill("#pasted", "2\n2 2\n4 6");
    await page.click("#paste button");
    await shows(page, "#source-problem", "line 3");
    await look(page, "study-damaged");
  }));

test("an arrow key starts a game", () =>
  visit(SAMPLE, async (page) => {
    await answerIs(page, 16);
    await page.keyboard.press("ArrowRight");
    await shows(page, "#game-status", "Move 1 of 5");
    assert.match(page.url(), /played=right$/);
  }));

test("a long search shows progress, and stops", () =>
  visit("#study?moves=30&solver=rotate", async (page) => {
    await shows(page, "#answer-detail", "rotate has seen");
    await page.click("#study-stop");
    await shows(page, "#answer", "Stopped");
    await page.selectOption("#solver", "memo");
    await shows(page, "#answer-detail", "memo found it");
  }));

for (const device of [DESKTOP, PHONE]) {
  const use = (name, hash, steps) =>
    test(`${name}, at ${device.viewport.width} pixels`, () => visit(hash, steps, { device }));

  use("the board is played by key and by swipe", SAMPLE, async (page) => {
    await answerIs(page, 16);
    await page.click("#modes [value=play]");
    await shows(page, "#game-status", "You have 5 moves");
    await page.keyboard.press("ArrowUp");
    await shows(page, "#game-status", "changes nothing");
    await page.keyboard.press("ArrowLeft");
    await shows(page, "#game-status", "You have 16, the best there is");
    assert.deepEqual(await tiles(page, "#game"), [4, 2, 0, 8, 4, 0, 16, 8, 0]);

    const { x, y, height } = await page.locator("#game .board").boundingBox();
    await page.mouse.move(x + 20, y + height / 2);
    await page.mouse.down();
    await page.mouse.move(x + 150, y + height / 2);
    await page.mouse.up();
    await shows(page, "#game-status", "Move 2 of 5");
    assert.deepEqual(await tiles(page, "#game"), [0, 4, 2, 0, 8, 4, 0, 16, 8]);
    await look(page, "study-play");
    await page.click("#game-undo");
    await page.click("#game-hint");
    await shows(page, "#answer", "16 within 4 more moves");
    assert.deepEqual(await tiles(page, "#best-line"), [4, 2, 0, 8, 4, 0, 16, 8, 0]);
  });

  use("cells are edited, and boards chosen", SAMPLE, async (page) => {
    await answerIs(page, 16);
    await page.click("#modes [value=edit]");
    await page.getByLabel("Row 1, column 1").fill("6");
    await shows(page, "#cells-problem", "6");
    await page.getByLabel("Row 1, column 1").fill("64");
    await page.click("#cells-double");
    await answerIs(page, 128);
    await page.click("#cells-larger");
    await page.getByLabel("Row 4, column 4").waitFor();
    await look(page, "study-edit");

    await page.selectOption("#shortcut", "always change axis");
    await shows(page, "#board-note", "gives 4 here");
    await shows(page, "#answer", "8 within 2 moves");
    await page.selectOption("#family", "stuck");
    await page.click("#deal button");
    await page.waitForFunction(() => document.querySelectorAll("#best-line .board .cell:not(:empty)").length === 16);
  });

  use("a move is shown by every solver, and the tree grows without its rules", "", async (page) => {
    await shows(page, "#best-line output", "move 5 of 5");
    await page.click("#stage-moves [value=down]");
    assert.deepEqual(
      await page.locator("#stages .solver h4").allTextContents(),
      await page.locator("#solver option").allTextContents(),
    );
    await look(page, "study");
    assert.doesNotMatch(await page.textContent("#tree"), /entered 1,?365 boards/);
    await page.click("#rules-off");
    await shows(page, "#tree", /entered 1,?365 boards/);
  });
}
