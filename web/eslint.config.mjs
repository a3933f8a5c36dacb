import js from "@eslint/js";
import globals from "globals";

export default [
  js.configs.recommended,
  { rules: { eqeqeq: "error", "no-var": "error", "prefer-const": ["error", { destructuring: "all" }] } },
  {
    files: ["static/*.js"],
    languageOptions: { sourceType: "script", globals: { ...globals.browser, Go: "readonly" } },
  },
  { files: ["e2e/testdata/*.js"], languageOptions: { sourceType: "script", globals: { ...globals.serviceworker, BUILD: "readonly" } } },
  { files: ["e2e/*.js"], languageOptions: { sourceType: "script" } },
  { files: ["runtimes/{brotli,editor,sandbox}/*.js"], languageOptions: { globals: { ...globals.browser, ...globals.worker } } },
  { files: ["runtimes/prepare/*.js"], languageOptions: { globals: globals.nodeBuiltin } },
  { files: ["bench/*.cjs", "runtimes/testing/*.js"], languageOptions: { globals: globals.node } },
];
