// `git-setup` copies the driver into a repository, so it must be one file.
import { buildSync } from 'esbuild';

buildSync({
  entryPoints: ['src/cli/gitDriver.ts'],
  outfile: 'dist/git-driver.cjs',
  bundle: true,
  minify: true,
  platform: 'node',
  target: 'es2023',
  mainFields: ['module', 'main'],
  legalComments: 'none',
  logLevel: 'warning',
});
