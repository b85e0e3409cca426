import js from '@eslint/js';
import reactHooks from 'eslint-plugin-react-hooks';
import { defineConfig, globalIgnores } from 'eslint/config';
import globals from 'globals';
import typescript from 'typescript-eslint';
import { layout } from './scripts/lint/layout.js';

const TESTS = ['**/*.test.{ts,tsx}', 'e2e/**/*.ts'];

export default defineConfig(
  globalIgnores(['dist', 'bin', 'public', 'test-results']),
  js.configs.recommended,
  typescript.configs.recommended,
  {
    rules: {
      eqeqeq: ['error', 'always', { null: 'ignore' }],
      '@typescript-eslint/no-unused-vars': ['error', { argsIgnorePattern: '^_', ignoreRestSiblings: true }],
    },
  },
  { files: ['**/*.js'], languageOptions: { globals: globals.node } },
  {
    files: ['src/ui/**/*.{ts,tsx}'],
    extends: [reactHooks.configs.flat.recommended],
    // It is about what the React Compiler could optimise, and the build does not use that.
    rules: { 'react-hooks/preserve-manual-memoization': 'off' },
  },
  {
    files: ['{src,workers}/**/*.{ts,tsx}'],
    ignores: TESTS,
    plugins: { standfinder: { rules: { layout } } },
    rules: { 'standfinder/layout': 'error' },
  },
  { files: TESTS, rules: { '@typescript-eslint/no-explicit-any': 'off' } },
);
