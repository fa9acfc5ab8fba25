// What is published beside the pages: the licences, and the workflows that publish it.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { binaryLicences } from "../scripts/licences.js";
import { crate, root, site } from "../scripts/paths.js";

const read = (...parts) => fs.readFileSync(path.join(...parts), "utf8");

test("the licences name all that ships, and leave no blank for a holder", () => {
  const licences = read(site, "licences.txt");
  const inClang = Array.from(read(crate, "node_modules/@yowasp/clang/gen/bundle.js").matchAll(/^\/\/ node_modules\/((@[^/]+\/)?[^/]+)/gm), ([, name]) => name);
  assert.ok(inClang.length > 0);
  const inPyodide = ["libffi", "Expat", "libmpdec", "zstd", "HACL*", "hiwire"];
  for (const name of [...Object.keys(JSON.parse(read(crate, "package.json")).dependencies), ...inClang, ...inPyodide]) {
    assert.ok(licences.includes(`\n${name}`), name);
  }
  assert.match(licences, /LLVM Exceptions to the Apache 2.0 License/);
  assert.doesNotMatch(licences, /<(year|owner|copyright holders)>|name of copyright owner/);
});

test("each released binary has the licences of its own crates", () => {
  const release = read(root, ".github/workflows/release.yml");
  const targets = Array.from(release.matchAll(/target: ([\w-]+)/g), ([, target]) => target);
  assert.equal(targets.length, 3);
  for (const target of targets) {
    const licences = binaryLicences(target);
    assert.match(licences, /^clap [^]*^The Rust standard library|^The Rust standard library[^]*^clap /m);
    assert.equal(/^windows-sys /m.test(licences), target.includes("windows"), target);
  }
});

test("the source archive holds no link, which Windows could not unpack", () => {
  const entries = execFileSync("tar", ["-tvzf", path.join(site, "maxtile-source.tar.gz")], { encoding: "utf8" }).trim().split("\n");
  assert.ok(entries.some((entry) => entry.endsWith("crates/core/LICENSE-MIT")));
  assert.deepEqual(entries.filter((entry) => !/^[-d]/.test(entry)), []);
});

test("a checkout that asks for CRLF gets the committed line ends", () => {
  const checkedOut = execFileSync("git", ["-c", "core.autocrlf=true", "cat-file", "--filters", "HEAD:examples/sample.txt"], { cwd: root, encoding: "utf8" });
  assert.doesNotMatch(checkedOut, /\r/);
});

