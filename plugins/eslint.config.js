import js from "@eslint/js";
import globals from "globals";

const asMarkup = "Text from a mod or a player must stay text.";

export default [
  js.configs.recommended,
  // An exported page's own scripts are classic ones, which share their top-level names.
  { files: ["view/export/**"], languageOptions: { sourceType: "script" } },
  {
    languageOptions: { globals: globals.browser },
    rules: {
      eqeqeq: "error",
      "no-eval": "error",
      "no-restricted-syntax": [
        "error",
        { selector: "Identifier[name=/^(inner|outer|insertAdjacent|dangerouslySetInner)HTML$/]", message: asMarkup },
      ],
    },
  },
];
