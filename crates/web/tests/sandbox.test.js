// What a program may and may not do.
import assert from "node:assert/strict";
import { after, test } from "node:test";
import { address, close, judge, requests, shows, start, visit } from "./harness.js";

after(close);

const HOSTILE = "<img src=x onerror=alert(1)>";

// Each prints what it read in every way, and how often it has run, so the report quotes them.
const READERS = {
  "a.py": `import builtins, os, sys
builtins.runs = getattr(builtins, "runs", 0) + 1
open("log", "a").write("x")
ways = [input() + "\\n" + sys.stdin.read(), open("input.txt").read(), open("/dev/stdin").read()]
os.lseek(0, 0, 0)
ways.append(open(0).read())
print(f"same:{len(set(ways)) == 1},runs:{runs},log:{len(open('log').read())}", "${HOSTILE}")`,
  "a.mjs": `import fs from "node:fs";
import { createInterface } from "readline";
globalThis.runs = (globalThis.runs ?? 0) + 1;
let lines = "";
for await (const line of createInterface({ input: process.stdin })) lines += line + "\\n";
process.stdin.on("data", (data) => {
  const ways = [lines, String(data), fs.readFileSync(0, "utf8"), fs.readFileSync("./input.txt").toString()];
  console.log(\`same:\${new Set(ways).size === 1},runs:\${runs},log:1\`, "${HOSTILE}");
});`,
  "a.c": `#include <stdio.h>
int runs;
int main() {
  int first, second;
  scanf("%d", &first);
  freopen("input.txt", "r", stdin);
  scanf("%d", &second);
  FILE *log = fopen("log", "a");
  fputc('x', log);
  printf("same:%s,runs:%d,log:%ld ${HOSTILE}", first == second ? "true" : "false", ++runs, ftell(log));
}`,
};

for (const [name, source] of Object.entries(READERS)) {
  test(`${name} reads its input in every way, starts afresh, and its output stays text`, () =>
    visit("#judge", async (page) => {
      const { text } = await judge(page, name, source);
      assert.match(text, /same:true,runs:1,log:1 /i);
      assert.match(text, /It reads (\.\/)?input.txt/);
      assert.doesNotMatch(text, /from run to run/);
      assert.ok(text.includes(HOSTILE));
      assert.equal(await page.locator("#judge img").count(), 0);
    }));
}

test("runaway programs get a verdict, and the page works on", () =>
  visit("#judge", async (page) => {
    const cases = [
      ["a.py", "while True: pass", "time-limit", /Time limit/],
      ["a.py", "a = []\nwhile True: a.append(bytes(1 << 26))", "memory-limit", /512 MB/],
      ["a.py", "print(", "compile-error", /SyntaxError/],
      ["a.js", "for (;;) console.log('x'.repeat(9999))", "wrong-answer", /Endless output/],
      ["a.js", "const a = [];\nfor (;;) a.push(new ArrayBuffer(1 << 28))", "memory-limit", /512 MB/],
      ["a.js", "(function again() { again() })()", "crash", /stack overflow/],
      ["a.js", "(async () => {\n  await 0;\n  null.x;\n})()", "crash", /Line 3 TypeError/],
      ["a.c", "int main() {\n  int *none = 0;\n  return *none;\n}", "crash", /Line 3 a null pointer/],
      [
        "a.c",
        "#include <stdlib.h>\nint main() { for (;;) *(volatile char *)malloc(1 << 26) = 1; }",
        "memory-limit",
        /512 MB/,
      ],
      ["a.c", "int main() { oops }", "compile-error", /undeclared identifier 'oops'/],
    ];
    for (const [name, source, expected, words] of cases) {
      const { verdict, text } = await judge(page, name, source);
      assert.equal(verdict, expected, source);
      assert.match(text, words);
    }
    await page.click(".tabs [data-view=study]");
    await page.locator("#answer strong").waitFor();
  }));

test("neither a program nor its worker can reach the server, and it can be stopped", () => {
  const bait = `${address}bait`;
  const use = async (page) => {
    assert.equal((await judge(page, "a.js", `fetch("${bait}")`)).verdict, "crash");
    assert.equal(
      (await judge(page, "a.py", `from pyodide.http import open_url\nopen_url("${bait}")`)).verdict,
      "crash",
    );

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
