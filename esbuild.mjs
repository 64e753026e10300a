import { cpSync, existsSync, readdirSync, rmSync } from 'node:fs';
import { basename } from 'node:path';
import { build } from 'esbuild';
import { tsImport } from 'tsx/esm/api';

const shared = {
  bundle: true,
  target: 'es2023',
  minify: !process.argv.includes('--debug'),
  sourcemap: process.argv.includes('--debug'),
  legalComments: 'none',
  logLevel: 'warning',
};
// The main entry of jsonc-parser is a UMD file that hides its imports from bundlers.
const forNode = { ...shared, platform: 'node', mainFields: ['module', 'main'] };
const inChunks = { format: 'esm', splitting: true, chunkNames: 'chunks/[name]-[hash]' };
const requireInModule = `import { createRequire as makeRequire } from 'node:module'; const require = makeRequire(import.meta.url);`;

/** Each source file below a folder whose path matches, under the name that the pattern captures. */
const entriesIn = (folder, pattern) =>
  readdirSync(folder, { recursive: true }).flatMap((file) => {
    const name = pattern.exec(file.replaceAll('\\', '/'))?.[1];
    return name ? { in: `${folder}/${file}`, out: basename(name) } : [];
  });

rmSync('dist', { recursive: true, force: true });
// These make the files that are not bundles, some of which the bundles import.
for (const step of readdirSync('scripts/build').sort()) {
  await tsImport(`./scripts/build/${step}`, import.meta.url);
}

await Promise.all([
  build({
    ...forNode,
    entryPoints: ['src/extension/main.ts'],
    outfile: 'dist/extension.cjs',
    external: ['vscode'],
  }),
  build({
    ...forNode,
    ...inChunks,
    entryPoints: { cli: 'src/cli/main.ts', 'runtime.node': 'src/node/runtime.ts' },
    outdir: 'dist',
    banner: { js: requireInModule },
  }),
  build({
    ...shared,
    ...inChunks,
    entryPoints: { runtime: 'src/runtime/index.ts' },
    outdir: 'dist',
  }),
  build({
    ...shared,
    ...inChunks,
    entryPoints: entriesIn('webview', /^(\w+)\/main\.tsx$/),
    outdir: 'dist/webview',
    loader: { '.ttf': 'file' },
    alias: { react: 'preact/compat', 'react-dom': 'preact/compat' },
  }),
  // A webview starts a worker from a blob, so each must be one file.
  build({
    ...shared,
    entryPoints: entriesIn('webview', /^(.+\.worker)\.ts$/),
    outdir: 'dist/webview',
  }),
]);

for (const folder of ['Doodads', 'Objects', 'Generators']) {
  if (existsSync(`sample/${folder}`))
    cpSync(`sample/${folder}`, `dist/starter/${folder}`, { recursive: true });
}
