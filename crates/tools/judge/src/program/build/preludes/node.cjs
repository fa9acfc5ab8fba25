// Loaded before a solution, so that it finds itself on the former judge, whatever the system.
// Many ask `process.platform` whether to read the judge's input or a file of their own.
const fs = require("node:fs");

if (process.platform === "win32") {
  // These look at the platform when they are first loaded.
  for (const name of ["child_process", "readline", "tty", "url"]) require(`node:${name}`);
  Object.defineProperty(require("node:os"), "EOL", { value: "\n" });

  // There is no `/dev/stdin`, so the run's folder has the board in `dev/stdin`.
  for (const owner of [fs, fs.promises]) {
    for (const name of ["readFileSync", "readFile", "createReadStream", "openSync", "open", "existsSync"]) {
      const real = Reflect.get(owner, name);
      /** @type {(path: unknown, ...rest: unknown[]) => unknown} */
      const redirected = (path, ...rest) => real(path === "/dev/stdin" ? "dev/stdin" : path, ...rest);
      if (real) Reflect.set(owner, name, redirected);
    }
  }
}
Object.defineProperty(process, "platform", { value: "linux" });
