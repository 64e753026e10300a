// Builds with source maps, and again whenever a source file changes.
import { spawnSync } from 'node:child_process';
import { watch } from 'node:fs';

/** Saving several files, or switching branches, is one build. */
const QUIET_MS = 200;

function build() {
  const { status } = spawnSync(process.execPath, ['esbuild.mjs', '--debug'], { stdio: 'inherit' });
  console.log(status === 0 ? 'Built. Reload the window to see it.' : 'The build failed.');
}

const timer = setTimeout(build, QUIET_MS);
for (const folder of ['src', 'webview']) watch(folder, { recursive: true }, () => timer.refresh());
