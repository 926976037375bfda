import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["dist/", "target/", "test-results/"] },
  js.configs.recommended,
  { rules: { eqeqeq: "error", "no-var": "error", "prefer-const": "error" } },
  // Tests and benchmarks run in Node, and send functions to the page.
  { ignores: ["static/"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
  {
    files: ["static/*.js"],
    languageOptions: {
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
];
