// Lints the pages' scripts, and holds scripts and styles to the oldest browsers in package.json.

import { readFileSync } from "node:fs";

import css from "@eslint/css";
import js from "@eslint/js";
import compat from "eslint-plugin-compat";
import globals from "globals";

const exempt = readFileSync(new URL("scripts/unchecked_javascript.txt", import.meta.url), "utf8")
  .split(/\r?\n/)
  .filter((line) => line && !line.startsWith("#"));

// The plugin cannot tell what object a method is called on, so it misses these.
const TOO_NEW = [
  "checkVisibility",
  "hidePopover",
  "moveBefore",
  "setHTMLUnsafe",
  "showPicker",
  "showPopover",
  "startViewTransition",
  "togglePopover",
];

// A browser that lacks one of these, or some of its values, shows a page that works as well.
const HARMLESS_PROPERTIES = [
  "accent-color",
  "outline",
  "overscroll-behavior",
  "paint-order",
  "resize",
  "rx",
  "scrollbar-width",
  "text-wrap",
  "user-select",
];

export default [
  { ignores: [".venv/", ...exempt] },
  {
    files: ["src/**/*.js"],
    languageOptions: { ecmaVersion: 2022, globals: globals.browser },
    plugins: { compat },
    settings: { polyfills: ["AbortSignal.timeout"] }, // See static/browsers.js.
    rules: {
      ...js.configs.recommended.rules,
      eqeqeq: ["error", "smart"],
      "prefer-const": "error",
      "compat/compat": "error",
      "no-restricted-properties": [
        "error",
        ...TOO_NEW.map((property) => ({ property, message: "Safari 15 lacks it." })),
        { property: "randomUUID", message: "A phone on plain HTTP lacks it." },
      ],
      "no-restricted-syntax": [
        "error",
        { selector: "StaticBlock", message: "Safari 15 cannot read a static block." },
      ],
    },
  },
  {
    files: ["src/**/*.css"],
    language: "css/css",
    plugins: { css },
    rules: {
      "css/use-baseline": [
        "error",
        {
          available: 2022,
          allowAtRules: ["page"],
          allowSelectors: ["has"],
          allowProperties: HARMLESS_PROPERTIES,
          allowPropertyValues: { "break-after": ["avoid"] },
        },
      ],
    },
  },
];
