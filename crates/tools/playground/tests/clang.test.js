// C and C++. They share one page, so that clang loads once.
import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import { after, test } from "node:test";
import { crate } from "../scripts/paths.js";
import { close, expectCommandLinesReport, expectVerdict, hurried, judge, look, visit } from "./harness.js";

after(close);

const program = (name) => path.join(crate, "tests/programs", name);
const RIGHT = fs.readFileSync(program("right.c"), "utf8");
const HOSTILE = "<img src=x onerror=alert(1)>";

const READER = `#include <stdio.h>
#include <stdlib.h>
int runs;
int main() {
  int first, second;
  scanf("%d", &first);
  freopen("input.txt", "r", stdin);
  scanf("%d", &second);
  FILE *log = fopen("log", "a");
  fputc('x', log);
  printf("same:%s,runs:%d,log:%ld ${HOSTILE}", first == second ? "true" : "false", ++runs, ftell(log));
  system("pause");
}`;

const OLD_AND_NEW = `#include <bits/stdc++.h>
using namespace std;
int main() {
  register int x = 7, n = 5;
  int tiles[] = {4, 4};
  random_shuffle(tiles, tiles + 2);
  for (int at : views::iota(0, 1)) printf("%d,%d,%d,%d", 0 <= x < n, tiles[at], __gcd(-6, 4) * __gcd(-6, 4), complex<int>(1, 2).imag());
}`;

const LIBRARY_NAMES = `#include <iostream>
using namespace std;
int visit[2], queue[2], y1 = 3;
int main() { cin >> queue[0]; cout << visit[0] + queue[0] + y1 << "!"; }`;

/** It is right, and afterwards reads past a vector's end for the boards of one size. */
const RIGHT_BY_LUCK = `#include <vector>
extern int n;
struct Last { ~Last() { std::vector<int> row(3);
  volatile int past = row[n == 20 ? 3 : 0]; } } last;
${RIGHT}`;

/** It is right, and once waits for longer than a judge would. */
const RIGHT_BUT_SLOW = `#include <unistd.h>
${RIGHT}
__attribute__((destructor)) void last(void) { if (n == 1 && start[0][0] == 1024) usleep(2100000); }`;

const EMPTY_ROW = `#include <vector>
int main() {
  std::vector<std::vector<int>> board(1);
  return board[0][0];
}`;

const AT = `#include <vector>
int main(int count, char **) {
  std::vector<int> row(count);
  int sum = row.at(count * count - 1);
  sum += row.at(count * count);
  return sum + row.at(count + 5);
}`;

/** Each has a file's name, its source, its verdict, patterns in its report, and perhaps its line. */
const DEEP = `#include <stdio.h>
volatile int calls;
void down(int left) { if (left) down(left - 1); calls++; }
int main() { int n, tile; scanf("%d%d", &n, &tile); down(n > 1 ? 500000 : 0); printf("%d", tile); }`;

const CASES = {
  "what GCC takes is compiled": ["a.cpp", OLD_AND_NEW, "wrong-answer", /Got1,4,4,2/],
  "main may lack its type": ["a.cpp", "main() { return 3; }", "crash", /exit status: 3/],
  "globals may have names that only clang's headers bring in": ["a.cpp", LIBRARY_NAMES, "wrong-answer", /Got4!/],
  "an index out of range is never a clean Accepted": ["a.cpp", RIGHT_BY_LUCK, "accepted", [/^Accepted, with undefined/, /index is out of range for its vector/], 4],
  "an empty vector is not taken for a null pointer": ["a.cpp", EMPTY_ROW, "crash", /^(?!.*null).*index is out of range/s, 4],
  "at() has its line": ["a.cpp", AT, "crash", /out_of_range is thrown/, 5],
  "a null pointer": ["a.c", "int main() {\n  int *none = 0;\n  return *none;\n}", "crash", /Line 3 a null pointer/],
  "endless recursion": ["a.c", "volatile int n;\nvoid go() {\n  go();\n  n++;\n}\nint main() { go(); }", "crash", /recursion never ends/, 3],
  "deep recursion": ["a.c", DEEP, "not-run", /deeper than a browser allows/],
  "endless memory": ["a.c", "#include <stdlib.h>\nint main() { for (;;) *(volatile char *)malloc(1 << 26) = 1; }", "memory-limit", /512 MB/],
  "an answer in a file": ["a.c", '#include <stdio.h>\nint main() { freopen("output.txt", "w", stdout); puts("77"); }', "wrong-answer", [/Got77/, /writes its answer to output.txt/]],
  "a large static array": ["a.c", "int queue[50000000];\nint main(int count, char **words) { queue[count] = 3; return queue[count * count]; }", "crash", /exit status: 3/],
  "void main": ["a.c", "void main() {}", "not-run", /Only int main/],
  "a right program that a judge may have ended": ["a.c", RIGHT_BUT_SLOW, "not-run", /right on all.*time cannot be judged here/s],
  "a long of 64 bits": ["a.c", "int main() { volatile long big = 1 << 30; return big * 4 < 0; }", "not-run", /long of 64 bits/],
  "an initialised array of variable size": ["a.cpp", "int main(int n, char **) {\n  int row[n] = {0};\n}", "not-run", [/Clang, refuses it, and a judge's GCC may not/, /cargo install/], 2],
  exceptions: ["a.cpp", "int main() { try {} catch (...) {} }", "not-run", [/it uses exceptions/, /maxtile judge main.cpp/]],
};

test("C and C++", (context) =>
  visit("#judge", async (page) => {
    for (const name of ["right.c", "wrong.cpp"]) {
      await context.test(`${name} gets the command line's verdict and diagnosis`, () => expectCommandLinesReport(page, program(name)));
    }
    for (const [title, expectation] of Object.entries(CASES)) {
      await context.test(title, async () => {
        await expectVerdict(page, ...expectation);
        await look(page, `judge-${title.replace(/\W+/g, "-")}`);
      });
    }

    await context.test("a program reads its input in every way, starts afresh, and its output stays text", async () => {
      const { text } = await judge(page, "a.c", READER);
      assert.match(text, /same:true,runs:1,log:1 /);
      assert.match(text, /It reads input.txt/);
      assert.doesNotMatch(text, /from run to run/);
      assert.ok(text.includes(HOSTILE));
      assert.equal(await page.locator("#judge img").count(), 0);
    });

    await context.test("a run that never ends keeps what its checks found", () => {
      const source = "volatile int row[2], at = 2;\nint main() {\n  row[at];\n  for (;;) at;\n}";
      return hurried(page, () => expectVerdict(page, "a.c", source, "time-limit", /outside its array/, 3));
    });

    await context.test("a compile error has its line, and all of its message is in sight", async () => {
      const name = "oops".repeat(30);
      await expectVerdict(page, "a.c", `int main() {\n  ${name};\n}`, "compile-error", /undeclared identifier 'oops/, 2);
      const isCut = (pre) => pre.scrollWidth > pre.clientWidth || pre.scrollHeight > pre.clientHeight;
      assert.equal(await page.locator(".report > pre").evaluate(isCut), false);
      await look(page, "judge-compile-error");
      await page.click(".location button");
      assert.equal(await page.evaluate(() => getSelection().toString().trim()), `${name};`);
    });
  }));
