import type { BuildOptions } from 'esbuild';

/** Node cannot import these as they are published. */
const ONLY_BUNDLED = /^(@vscode\/codicons|quickhull3d)/;

/** Our code is bundled as the product's is. Under tsx, each closure that is made would also pay for being named. */
export const BUNDLING = {
  outdir: 'test-results/bench',
  bundle: true,
  platform: 'node',
  format: 'esm',
  target: 'es2023',
  banner: {
    js: `import { createRequire as makeRequire } from 'node:module'; const require = makeRequire(import.meta.url);`,
  },
  plugins: [
    {
      name: 'external-packages',
      setup: (build) =>
        build.onResolve({ filter: /^[^.]/ }, ({ kind, path, importer }) => ({
          external:
            kind !== 'entry-point' &&
            !ONLY_BUNDLED.test(path) &&
            !importer.includes('node_modules'),
        })),
    },
  ],
} satisfies BuildOptions;
