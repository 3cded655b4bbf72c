import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: [".venv/", "dist/", "tests/released/"] },
  js.configs.recommended,
  {
    rules: {
      eqeqeq: "error",
      "no-eval": "error",
      "no-implied-eval": "error",
      "no-shadow": "error",
      "no-var": "error",
      "prefer-const": "error",
    },
  },
  { ignores: ["**/*worker.js", "**/*.node.mjs"], languageOptions: { globals: globals.browser } },
  { files: ["**/*worker.js"], languageOptions: { globals: globals.serviceworker } },
  { files: ["**/*.node.mjs"], languageOptions: { globals: globals.node } },
];
