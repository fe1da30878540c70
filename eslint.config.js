import js from '@eslint/js';
import reactHooks from 'eslint-plugin-react-hooks';
import { defineConfig } from 'eslint/config';
import globals from 'globals';
import ts from 'typescript-eslint';

const tests = ['src/**/*.test.*', 'src/**/testing/**'];
const impure = 'Engines and bots must give the same result everywhere: take dice or time as an argument.';

export default defineConfig(
  { ignores: ['dist', 'test-results', 'playwright-report'] },
  js.configs.recommended,
  ts.configs.recommended,
  { languageOptions: { globals: globals.node }, rules: { eqeqeq: 'error' } },
  { files: ['e2e/**'], languageOptions: { globals: globals.browser } },
  {
    files: ['src/**/*.{ts,tsx}'],
    ignores: tests,
    extends: [ts.configs.recommendedTypeChecked],
    languageOptions: { parserOptions: { projectService: true, tsconfigRootDir: import.meta.dirname } },
    rules: {
      '@typescript-eslint/switch-exhaustiveness-check': ['error', { considerDefaultExhaustiveForUnions: true }],
    },
  },
  { files: ['src/web/**'], extends: [reactHooks.configs.flat.recommended] },
  {
    files: ['src/{core,games,bots}/**'],
    ignores: tests,
    rules: {
      'no-restricted-properties': ['error', { object: 'Math', property: 'random', message: impure }],
      'no-restricted-globals': [
        'error',
        ...['Date', 'performance', 'setTimeout', 'fetch', 'process', 'console', 'crypto', 'window'].map((name) => ({
          name,
          message: impure,
        })),
      ],
    },
  },
);
