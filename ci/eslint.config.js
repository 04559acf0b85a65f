// ESLint's recommended rules for all JavaScript, and the page's bans on what its CSP or its safety forbids.
import js from '@eslint/js';
import globals from 'globals';

const markupSinks = ['innerHTML', 'outerHTML', 'insertAdjacentHTML'].map((property) => ({
  property,
  message: "Build elements with make() from dom.js, so that players' text stays text.",
}));

export default [
  { ignores: ['build/'] },
  js.configs.recommended,
  {
    rules: {
      curly: 'error',
      eqeqeq: 'error',
      'no-eval': 'error',
      'no-new-func': 'error',
      'no-var': 'error',
      'prefer-const': 'error',
      'max-lines-per-function': ['error', 70],
    },
  },
  {
    files: ['static/**'],
    languageOptions: { globals: globals.browser },
    rules: {
      'no-console': 'error',
      'no-restricted-properties': ['error', ...markupSinks, { property: 'style', message: 'Use a class.' }],
    },
  },
  // Tests and benchmarks run in Node, and hand some of their functions to the page.
  { ignores: ['static/**'], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
];
