// Bundles the script interpreter as one plain script, for the engines that games in other languages embed.
import { build } from 'esbuild';
import { bundledFiles } from '../notices.mjs';

const result = await build({
  entryPoints: ['src/runtime/standalone/main.ts'],
  outfile: 'dist/hillfort-scripts.js',
  bundle: true,
  minify: true,
  target: 'es2023',
  globalName: 'Hillfort',
  legalComments: 'none',
  metafile: true,
});

export const copied = bundledFiles([result]);
