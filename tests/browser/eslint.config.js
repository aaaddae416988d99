// Patterns are relative to the top of the repository, where scripts/test runs ESLint.
import js from "@eslint/js";
import globals from "globals";

export default [
  // Some tests leave copies of the built site there.
  { ignores: ["**/test-results/"] },
  js.configs.recommended,
  { rules: { eqeqeq: "error", "no-var": "error", "prefer-const": "error" } },
  { files: ["assets/{boot,waiting}.js"], languageOptions: { sourceType: "script", globals: globals.browser } },
  { files: ["assets/sw.js"], languageOptions: { sourceType: "script", globals: globals.serviceworker } },
  { files: ["assets/worker.js"], languageOptions: { sourceType: "script", globals: globals.worker } },
  { files: ["assets/fetch-wasm.js"], languageOptions: { globals: globals.browser } },
  // Tests run in Node.js, and hand functions to the page.
  { files: ["tests/browser/**"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
];
