import { cpSync, existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { basename, posix } from 'node:path';
import { build } from 'esbuild';
import { tsImport } from 'tsx/esm/api';
import { entryPointsFor } from './scripts/entries.mjs';
import { bundledFiles, noticesOf } from './scripts/notices.mjs';
import { skipIndexes } from './scripts/skipIndexes.mjs';

// Rapier, Manifold and Recast are large, so every bundle that needs one imports the same copy.
const RAPIER = '@dimforge/rapier3d-compat';
const MANIFOLD = 'manifold-3d';
const RECAST = 'recast-navigation';
const SHARED_BUNDLES = {
  [RECAST]: 'dist/physics/recast.js',
  [RAPIER]: 'dist/physics/rapier.js',
  [MANIFOLD]: 'dist/physics/manifold.js',
};

const shared = {
  bundle: true,
  target: 'es2023',
  minify: !process.argv.includes('--debug'),
  sourcemap: process.argv.includes('--debug'),
  legalComments: 'none',
  logLevel: 'warning',
  // The glTF library names these for its reader of disks, which no browser bundle keeps.
  external: ['node:fs', 'node:path'],
  metafile: true,
};
// The main entry of jsonc-parser is a UMD file that hides its imports from bundlers.
const forNode = { ...shared, platform: 'node', mainFields: ['module', 'main'] };
const inChunks = {
  format: 'esm',
  splitting: true,
  chunkNames: 'chunks/[name]-[hash]',
  external: [...shared.external, ...Object.keys(SHARED_BUNDLES)],
};
const requireInModule = `import { createRequire as makeRequire } from 'node:module'; const require = makeRequire(import.meta.url);`;

/** Each source file below a folder whose path matches, under the name that the pattern captures. */
const entriesIn = (folder, pattern) =>
  readdirSync(folder, { recursive: true }).flatMap((file) => {
    const name = pattern.exec(file.replaceAll('\\', '/'))?.[1];
    return name ? { in: `${folder}/${file}`, out: basename(name) } : [];
  });

rmSync('dist', { recursive: true, force: true });
// These make the files that are not bundles, some of which the bundles import.
// One that copies a library's files exports them as `copied`, for the licence notices.
const copied = [];
for (const step of readdirSync('scripts/build').sort()) {
  copied.push(...((await tsImport(`./scripts/build/${step}`, import.meta.url)).copied ?? []));
}

const results = await Promise.all([
  build({ ...shared, entryPoints: [RAPIER], format: 'esm', outfile: SHARED_BUNDLES[RAPIER] }),
  build({ ...shared, entryPoints: [RECAST], format: 'esm', outfile: SHARED_BUNDLES[RECAST] }),
  build({
    ...shared,
    entryPoints: ['scripts/manifoldEntry.mjs'],
    format: 'esm',
    outfile: SHARED_BUNDLES[MANIFOLD],
    loader: { '.wasm': 'binary' },
    // It reads no file, so it needs nothing of Node, which a game's bundler could not resolve.
    define: { 'globalThis.process': 'undefined', 'import.meta.url': '""' },
    alias: { 'node:module': 'data:text/javascript,' },
  }),
  build({
    ...forNode,
    entryPoints: ['src/extension/main.ts'],
    outfile: 'dist/extension.cjs',
    external: ['vscode', MANIFOLD, RECAST],
  }),
  build({
    ...forNode,
    ...inChunks,
    entryPoints: {
      cli: 'src/cli/main.ts',
      link: 'src/cli/linkWorker.ts',
      newLevel: 'src/cli/newLevelWorker.ts',
      status: 'src/cli/status/statusWorker.ts',
      terrain: 'src/cli/terrainWorker.ts',
      ...entryPointsFor('node'),
    },
    outdir: 'dist',
    banner: { js: requireInModule },
  }),
  build({
    ...shared,
    ...inChunks,
    entryPoints: entryPointsFor('web'),
    // A game brings its own three.js, as two copies cannot share a scene.
    external: [...inChunks.external, 'three'],
    plugins: [skipIndexes],
    chunkNames: 'web/[name]-[hash]',
    outdir: 'dist',
  }),
  // Each chunk is a slow request. The 3D pages are built apart, so that they have few.
  ...[/^(level|doodad)\/main\.tsx$/, /^(?!level\/|doodad\/)(\w+)\/main\.tsx$/].map((pattern) =>
    build({
      ...shared,
      ...inChunks,
      entryPoints: entriesIn('webview', pattern),
      plugins: [skipIndexes],
      outdir: 'dist/webview',
      loader: { '.ttf': 'file' },
      alias: { react: 'preact/compat', 'react-dom': 'preact/compat' },
    }),
  ),
  // A webview starts a worker from a blob, so each must be one file.
  build({
    ...shared,
    entryPoints: entriesIn('webview', /^(.+\.worker)\.ts$/),
    external: inChunks.external.filter((name) => name !== RECAST),
    define: { 'import.meta.url': '""' },
    outdir: 'dist/webview',
  }),
]);

writeFileSync('dist/THIRD-PARTY-NOTICES.txt', noticesOf([...bundledFiles(results), ...copied]));

for (const { in: file } of entriesIn('dist', /^(.+)\.c?js$/)) {
  for (const [name, bundle] of Object.entries(SHARED_BUNDLES)) {
    const [code, imported] = [readFileSync(file, 'utf8'), `import("${name}")`];
    const path = posix.relative(posix.dirname(file.replaceAll('\\', '/')), bundle);
    if (code.includes(imported))
      writeFileSync(file, code.replaceAll(imported, `import("./${path}")`));
  }
}

for (const folder of ['Doodads', 'Objects', 'Generators', 'Scripts/starter']) {
  if (existsSync(`sample/${folder}`))
    cpSync(`sample/${folder}`, `dist/starter/${folder}`, { recursive: true });
}
