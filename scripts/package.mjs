import { createVSIX } from '@vscode/vsce';

await import('../esbuild.mjs');
await createVSIX({
  packagePath: 'hillfort.vsix',
  dependencies: false,
  allowMissingRepository: true,
  readmePath: 'dist/readme.md',
});
