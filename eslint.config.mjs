import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: [".cache/", ".venv/", "build/", "dist/", "site/"] },
  js.configs.recommended,
  {
    // The oldest browsers that run the game know ES2022.
    languageOptions: { ecmaVersion: 2022, sourceType: "script", globals: globals.browser },
    rules: { eqeqeq: "error", "no-var": "error", "prefer-const": "error" },
  },
  { files: ["static/loader/interpreter.js"], languageOptions: { sourceType: "module" } },
  { files: ["static/app/sw.js"], languageOptions: { globals: globals.serviceworker } },
  { files: ["**/*.mjs"], languageOptions: { sourceType: "module", globals: globals.node } },
];
