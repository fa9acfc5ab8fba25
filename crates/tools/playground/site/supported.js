// Tells a browser that is too old. It is a script of its own, since such a browser may not parse the others.

/** A module whose one function type returns a vector, which the solvers need. */
const WITH_VECTORS = [0, 0x61, 0x73, 0x6d, 1, 0, 0, 0, 1, 5, 1, 0x60, 0, 1, 0x7b];

const isSupported =
  "WebAssembly" in window &&
  WebAssembly.validate(new Uint8Array(WITH_VECTORS)) &&
  "DecompressionStream" in window &&
  "toWellFormed" in String.prototype &&
  CSS.supports("selector(:has(a))") &&
  CSS.supports("color", "light-dark(red, red)");
if (!isSupported) document.getElementById("too-old")?.removeAttribute("hidden");
