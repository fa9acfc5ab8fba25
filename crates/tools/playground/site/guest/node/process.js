// Node's `process`, and how a run ends.
import { EventEmitter } from "node:events";
import { inspect } from "node-inspect-extracted";
// @ts-expect-error The slash names the library that streams take their `nextTick` from, and not node's module.
import libraryProcess from "process/";
import { closeAll, FOLDER, write } from "./files.js";
import { fs } from "./fs.js";
import { host } from "./host.js";
import { nextTick } from "./loop.js";

libraryProcess.nextTick = nextTick;

const nanoseconds = () => BigInt(Math.round(performance.now() * 1e6));

/** @type {(earlier?: number[]) => number[]} */
function hrtime([seconds, rest] = [0, 0]) {
  const since = Number(nanoseconds()) - seconds * 1e9 - rest;
  return [Math.floor(since / 1e9), since % 1e9];
}

export const process = Object.assign(new EventEmitter(), {
  stdin: fs.createReadStream(0),
  stdout: fs.createWriteStream(1),
  stderr: fs.createWriteStream(2),
  platform: "linux",
  argv: ["node", `${FOLDER}/main.js`],
  execArgv: [],
  env: {},
  /** @type {number | undefined} */
  exitCode: undefined,
  cwd: () => FOLDER,
  hrtime: Object.assign(hrtime, { bigint: nanoseconds }),
  uptime: () => performance.now() / 1000,
  nextTick,
  exit(/** @type {number | undefined} */ status) {
    end(status);
    // The host interrupts whatever catches this, and ignores what it prints meanwhile.
    throw new Error("process.exit");
  },
});

let isEnding = false;

/** @param {number} [status] */
export function end(status) {
  process.exitCode = status ?? process.exitCode;
  if (!isEnding) {
    isEnding = true;
    process.emit("exit", process.exitCode ?? 0);
  }
  closeAll();
  host.exit(Number(process.exitCode ?? 0) & 0xff);
}

/** @param {any} error what nothing caught */
export function crash(error) {
  if (/^too many arguments/.test(error?.message)) host.lack("a call with more than 65,534 arguments");
  if (process.emit("uncaughtException", error)) return;
  const calls = String(error?.stack).match(/^ {4}at .*/gm) ?? [];
  write(2, `${[error instanceof Error ? error : `Uncaught ${inspect(error)}`, ...calls].join("\n")}\n`);
  end(1);
}
