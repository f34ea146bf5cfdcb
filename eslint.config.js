import js from '@eslint/js';
import globals from 'globals';

export default [
  { ignores: ['dist', 'target', 'fuzz'] },
  js.configs.recommended,
  { rules: { eqeqeq: 'error', 'no-var': 'error', 'prefer-const': 'error' } },
  { files: ['src/shell/**'], languageOptions: { globals: globals.browser } },
  // These run in Node, and hand functions to the page.
  { ignores: ['src/shell/**'], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
];
