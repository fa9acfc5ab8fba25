// Shows the built site on localhost: `node serve.js [PORT]`.
import fs from "node:fs";
import { createServer } from "node:http";
import { site } from "./paths.js";

if (!fs.existsSync(`${site}/index.html`)) {
  console.error(`There is no site in ${site}. Build it with \`just web\`.`);
  process.exit(1);
}
// Imported late, since it is installed by the build.
const { default: sirv } = await import("sirv");
const port = Number(process.argv[2] ?? 8048);
createServer(sirv(site, { dev: true }))
  .on("error", (error) => {
    console.error(`Cannot serve on port ${port}: ${error.message}. Choose another with \`just serve PORT\`.`);
    process.exitCode = 1;
  })
  .listen(port, "localhost", () => console.log(`The playground is at http://localhost:${port}/`));
