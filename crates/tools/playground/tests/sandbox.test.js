// What a program in Python or JavaScript may and may not do.
import assert from "node:assert/strict";
import { after, test } from "node:test";
import { address, close, expectVerdict, hurried, judge, look, requests, shows, start, visit } from "./harness.js";

after(close);

const HOSTILE = "<img src=x onerror=alert(1)>";

// Each prints what it read in every way, and how often it has run, so the report quotes them.
const READERS = {
  "a.py": `import builtins, os, pathlib, resource, sys
resource.setrlimit(resource.RLIMIT_STACK, (resource.RLIM_INFINITY, resource.RLIM_INFINITY))
builtins.runs = getattr(builtins, "runs", 0) + 1
open("/tmp/log", "a").write("x")
ways = [input() + "\\n" + sys.stdin.read(), open("input.txt").read(), open("/dev/stdin").read()]
ways.append((pathlib.Path(__file__).resolve().parent / "../input.txt").read_text())
os.lseek(0, 0, 0)
ways.append(open(0).read())
sys.stdout = open("output.txt", "w")
print(f"same:{len(set(ways)) == 1},runs:{runs},log:{len(open('/tmp/log').read())}", "${HOSTILE}")`,
  "a.mjs": `import fs from "node:fs";
import { createInterface } from "readline";
globalThis.runs = (globalThis.runs ?? 0) + 1;
fs.appendFileSync("log", "x");
let lines = "";
for await (const line of createInterface({ input: process.stdin })) lines += line + "\\n";
fs.createReadStream("/dev/stdin").on("data", (data) => {
  const ways = [lines, String(data), fs.readFileSync("/dev/stdin", "utf8"), fs.readFileSync("./input.txt").toString()];
  console.log(\`same:\${new Set(ways).size === 1},runs:\${runs},log:\${fs.readFileSync("log").length}\`, "${HOSTILE}");
});`,
};

/** These go deep on every board but the 1×1, and end. */
const DEEP_JAVASCRIPT = `const [n, tile] = require("fs").readFileSync(0, "utf8").split(/\\s+/);
const down = (left) => left && 1 + down(left - 1);
console.log(down(n > 1 ? 50000 : 0) || tile);`;
const DEEP_PYTHON = `import functools, sys
sys.setrecursionlimit(10 ** 6)
down = functools.cache(lambda left: left and 1 + down(left - 1))
print(down(50000) if int(input()) > 1 else input())`;

/** Each has a file's name, its source, its verdict, patterns in its report, and perhaps its line. */
const CASES = [
  ["a.py", "row = [2]\nif row[0] == row[1]:\n    pass", "crash", /^(?!.*It reads).*IndexError/s, 2],
  ["a.py", "import numpy", "not-run", /needs the module numpy/],
  ["a.py", "a = []\nwhile True: a.append(bytes(1 << 26))", "memory-limit", /1056 MB/],
  ["a.py", "\nprint(", "compile-error", /SyntaxError/, 2],
  ["a.js", "\nlet a = ;", "compile-error", /SyntaxError/, 2],
  ["a.js", "for (;;) console.log('x'.repeat(9999))", "wrong-answer", /Endless output/],
  ["a.js", "const a = [];\nfor (;;) a.push(new ArrayBuffer(1 << 28))", "memory-limit", /1024 MB/],
  ["a.js", "function again() {\n  again();\n}\nagain()", "crash", /stack overflow/, 2],
  ["a.js", DEEP_JAVASCRIPT, "not-run", /^(?!.*(Endless|mistake)).*deeper than a browser allows/s],
  ["a.py", DEEP_PYTHON, "not-run", /^(?!.*(Endless|mistake)).*deeper than a browser allows/s],
  ["a.py", "def again(): again()\nprint(input() if input() == '1' else again())", "crash", /RecursionError/],
  ["a.js", "(async () => {\n  await 0;\n  null.x;\n})()", "crash", /Line 3 TypeError/],
];

test("one page outlives every program", (context) =>
  visit("#judge", async (page) => {
    for (const [name, source] of Object.entries(READERS)) {
      await context.test(`${name} reads its input in every way, starts afresh, and its output stays text`, async () => {
        const { text } = await judge(page, name, source);
        assert.match(text, /same:true,runs:1,log:1 /i);
        assert.match(text, /It reads input.txt/);
        assert.doesNotMatch(text, /from run to run/);
        assert.ok(text.includes(HOSTILE));
        assert.equal(await page.locator("#judge img").count(), 0);
      });
    }
    for (const expectation of CASES) {
      const [name, source, verdict] = expectation;
      await context.test(`${name}, ${verdict}: ${JSON.stringify(source.slice(0, 30))}`, () => expectVerdict(page, ...expectation));
    }

    await context.test("a timeout has advice for a web user, and one that node may not have is no verdict", () =>
      hurried(page, async () => {
        // The whole report comes from a second sandbox, which replays the first one's runs.
        const { verdict, text } = await judge(page, "a.py", "while True: pass");
        assert.equal(verdict, "time-limit");
        assert.match(text, /Time limit.*where a judge gives 5 s.*It is too slow.*cargo install/s);
        assert.doesNotMatch(text, /--timeout/);
        await look(page, "judge-time-limit");
        await expectVerdict(page, "a.js", "for (;;);", "not-run", [/time cannot be judged here/, /loop that never ends/, /maxtile judge main.js/]);
        await look(page, "judge-not-run");
      }),
    );
    await page.click(".tabs [data-view=study]");
    await page.locator("#answer strong").waitFor();
  }));

test("neither a program nor its worker can reach the server, and it can be stopped", () => {
  const bait = `${address}bait`;
  const use = async (page) => {
    await expectVerdict(page, "a.js", `fetch("${bait}")`, "not-run", /fetch/);
    await expectVerdict(page, "a.py", `from pyodide.http import open_url\nopen_url("${bait}")`, "crash", /Line 2/);

    // The languages hide the browser's functions, but the policy must hold for code that has them.
    const probe = `Promise.allSettled([fetch("${bait}", { mode: "no-cors" }), import("${bait}")])
      .then((all) => onerror(all.map(({ status }) => status).join()));
      const onerror = (outcome) => setTimeout(() => { throw outcome; });`;
    await page.route("**/sandbox.js", (route) => route.fulfill({ body: probe }));
    await start(page, "a.js", "1");
    await shows(page, "#judge-problem", "rejected,rejected");
    await page.unroute("**/sandbox.js");

    await start(page, "a.js", "for (;;);");
    await shows(page, "#judge-doing", "Passed 0");
    await page.click("#judge-stop");
    await page.locator("iframe").waitFor({ state: "detached" });
    assert.deepEqual(
      requests.filter((request) => request.includes("bait")),
      [],
    );
  };
  return visit("#judge", use, { allowed: /Content Security Policy|rejected,rejected/ });
});
