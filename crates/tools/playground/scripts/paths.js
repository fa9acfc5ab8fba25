// Where things are.
import path from "node:path";
import { fileURLToPath } from "node:url";

export const crate = fileURLToPath(new URL("..", import.meta.url));
export const root = path.resolve(crate, "../../..");
export const target = path.resolve(root, process.env.CARGO_TARGET_DIR ?? "target");
/** The finished site. */
export const site = path.join(target, "web");
/** What is kept between builds: wasm-bindgen's output and the compressed runtimes. */
export const cache = path.join(target, "web-cache");
