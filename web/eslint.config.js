import js from "@eslint/js";
import globals from "globals";

const miniquad = { canvas: false, importObject: false, resize: false, wasm_memory: true, wasm_exports: true };

export default [
  js.configs.recommended,
  { rules: { eqeqeq: "error", "prefer-const": "error", "no-var": "error" } },
  { files: ["page/**"], languageOptions: { globals: { ...globals.browser, ...miniquad, SITE: false, PACKS: false, PAGE_TEXTS: false } } },
  { files: ["relay/**", "tools/**", "tests/**"], languageOptions: { globals: { ...globals.node, ...globals.browser, ...miniquad } } },
];
