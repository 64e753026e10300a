import js from '@eslint/js';
import { defineConfig } from 'eslint/config';
import globals from 'globals';
import tseslint from 'typescript-eslint';
import { layers } from './scripts/lint/layers.mjs';

const layer = (name) => `**/${name}/**`;
const HOSTS = ['src/extension', 'src/server', 'src/cli', '../extension', '../server', '../cli'];
const TOOLKIT = {
  group: ['@vscode/webview-ui-toolkit*'],
  message: 'The toolkit is no longer maintained, so only webview/controls/ may import it.',
};

/** Imports point one way: extension, server, cli and webview → runtime → core. */
const forbid = (files, group, ...more) => ({
  files,
  rules: {
    'no-restricted-imports': [
      'error',
      { patterns: [{ group, message: 'See "Layers" in docs/architecture.md.' }, ...more] },
    ],
  },
});
const hosts = HOSTS.map(layer);
const views = ['three', 'three/*', 'preact', 'preact/*', '@preact/*', layer('webview')];
const portable = ['vscode', 'node:*', layer('../node'), ...hosts];

export default defineConfig(
  { ignores: ['dist', '.vscode-test', 'test-results'] },
  js.configs.recommended,
  tseslint.configs.recommended,
  {
    languageOptions: { globals: { ...globals.node, ...globals.browser } },
    rules: {
      eqeqeq: 'error',
      'no-eval': 'error',
      'no-new-func': 'error',
      '@typescript-eslint/no-unused-vars': [
        'error',
        { argsIgnorePattern: '^_', ignoreRestSiblings: true },
      ],
    },
  },
  {
    files: ['src/**', 'webview/**'],
    plugins: { hillfort: { rules: { layers } } },
    rules: {
      'hillfort/layers': 'error',
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
    },
  },
  {
    files: ['src/core/**', 'src/runtime/**'],
    rules: { 'no-restricted-globals': ['error', 'window', 'document', 'process', 'Buffer'] },
  },
  forbid(['src/core/**'], [...portable, ...views, layer('runtime')]),
  // The one well-kept reader of FBX is three.js's. Hosts load this folder only to convert a file.
  forbid(['src/core/io/fbx/**'], [...portable, layer('webview'), layer('runtime')]),
  forbid(['src/runtime/**'], [...portable, ...views]),
  forbid(['src/three/**'], [...portable, 'preact', 'preact/*', layer('webview')]),
  forbid(['src/node/**', 'src/api/edit/**'], ['vscode', ...hosts, ...views]),
  forbid(['src/cli/**', 'src/server/**'], ['vscode', layer('../extension'), ...views]),
  forbid(['src/extension/**'], [layer('../cli'), ...views]),
  forbid(['webview/**'], ['vscode', 'node:*', layer('src/node'), ...hosts], TOOLKIT),
  forbid(['webview/controls/**'], ['vscode', 'node:*', layer('src/node'), ...hosts]),
);
