import js from '@eslint/js';
import globals from 'globals';

export default [
  { ignores: ['dist', 'target', 'fuzz'] },
  js.configs.recommended,
  { rules: { eqeqeq: 'error', 'no-var': 'error', 'prefer-const': 'error' } },
  { files: ['src/shell/**'], languageOptions: { globals: globals.browser } },
  { files: ['src/shell/start.js'], languageOptions: { globals: { wasm_bindgen: 'readonly' } } },
  // They must speak to browsers that can read nothing newer.
  { files: ['src/shell/{language,support}.js'], languageOptions: { ecmaVersion: 5, sourceType: 'script' }, rules: { 'no-var': 'off' } },
  { files: ['src/shell/language.js'], languageOptions: { globals: { Promise: 'readonly' } } },
  // These run in Node, and hand functions to the page.
  { ignores: ['src/shell/**'], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
];
