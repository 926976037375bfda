import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["dist/", "target/", "test-results/"] },
  js.configs.recommended,
  { rules: { eqeqeq: "error", "no-var": "error", "prefer-const": "error" } },
  // Tests and benchmarks run in Node, and send functions to the page.
  { ignores: ["static/"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
  {
    files: ["static/**/*.js"],
    languageOptions: {
      // The latest syntax that the oldest supported browsers have.
      ecmaVersion: 2022,
      sourceType: "script",
      globals: {
        ...globals.browser,
        ...globals.serviceworker,
        BUILD: "readonly",
        FILES: "readonly",
        wasm_bindgen: "readonly",
      },
    },
  },
  { files: ["static/boot/*.js"], ignores: ["**/shared.js"], languageOptions: { globals: { boot: "readonly" } } },
];
