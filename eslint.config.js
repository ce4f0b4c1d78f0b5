import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["**/target/", "**/gasoline-report/"] },
  js.configs.recommended,
  {
    linterOptions: { reportUnusedDisableDirectives: "error" },
    rules: {
      eqeqeq: ["error", "always", { null: "ignore" }],
      "no-var": "error",
      "prefer-const": "error",
    },
  },
  {
    files: ["**/src/*/resources/**/*.{js,mjs}"],
    languageOptions: { globals: globals.browser },
  },
  {
    files: ["extension/*.js"],
    languageOptions: { globals: { ...globals.browser, chrome: "readonly" } },
  },
  {
    // Each of these scripts is one function expression, which Java evaluates in a page and calls.
    files: ["gasoline-*/src/main/resources/**/*.js"],
    languageOptions: { sourceType: "script" },
  },
  {
    files: ["**/src/test/resources/**/*.js"],
    languageOptions: { globals: { ...globals.worker, ...globals.serviceworker } },
  },
  {
    files: ["**/src/test/resources/**/*.jsx"],
    languageOptions: { globals: globals.browser, parserOptions: { ecmaFeatures: { jsx: true } } },
  },
];
