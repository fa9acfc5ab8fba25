// What wasm-bindgen makes of `src/lib.rs`, so that types can be checked without a build.
declare module "maxtile-wasm" {
  export function initSync(options: { module: WebAssembly.Module }): void;
  export function call(name: string, request: string): string;
}
