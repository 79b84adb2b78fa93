import js from "@eslint/js";
import globals from "globals";

export default [
    js.configs.recommended,
    { rules: { "curly": "error", "eqeqeq": "error", "prefer-const": "error" } },
    { files: ["site/**"], languageOptions: { globals: { ...globals.browser, ...globals.serviceworker } } },
    // These run in Node.js, and hand some of their functions to the page.
    { files: ["tests/**", "tools/**"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
];
