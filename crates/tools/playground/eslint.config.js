// Paths are from `crates/`, where `npm run lint` runs it.
import js from "@eslint/js";
import globals from "globals";

export default [
  js.configs.recommended,
  {
    languageOptions: { globals: globals.browser },
    rules: { eqeqeq: "error", "prefer-const": "error", "no-var": "error" },
  },
  // Tests run in node, and send functions to the browser.
  { files: ["tools/playground/{scripts,tests,site/starters,site/guest}/**", "**/*.cjs"], languageOptions: { globals: globals.node } },
];
