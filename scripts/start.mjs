// Builds the extension and opens the sample mission in whichever VS Code can be had.
import { spawn } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { resolve } from 'node:path';
import { startCodeServer } from './tools/codeServer.mjs';
import { downloadedVsCode, onPath, Unavailable } from './tools/programs.mjs';

const START_LEVEL = 'Levels/valley.level.json';
const folder = resolve('mission');

async function openOnDesktop(code) {
  await import('../esbuild.mjs');
  const args = [
    '--new-window',
    // The mission's plug-in runs only where it is trusted, and is part of this checkout.
    '--disable-workspace-trust',
    `--extensionDevelopmentPath=${resolve('.')}`,
    folder,
    resolve(folder, START_LEVEL),
  ];
  // Windows runs a .cmd file only through its shell.
  const viaShell = code.endsWith('.cmd');
  const [program, ...rest] = [code, ...args].map((word) => (viaShell ? `"${word}"` : word));
  spawn(program, rest, { stdio: 'inherit', shell: viaShell });
}

async function openInBrowser() {
  await import('./package.mjs');
  const password = randomBytes(12).toString('base64url');
  const server = await startCodeServer({
    home: resolve('.vscode-test/start'),
    vsix: resolve('hillfort.vsix'),
    password,
    settings: { 'hillfort.startLevel': START_LEVEL },
  });
  console.log(`\nHillfort is running. Stop it with Ctrl+C.\n`);
  console.log(`  Address:  ${server.windowUrl(folder)}`);
  console.log(`  Password: ${password}\n`);
}

try {
  const desktop = onPath('code') ?? (await downloadedVsCode());
  await (desktop ? openOnDesktop(desktop) : openInBrowser());
} catch (error) {
  if (!(error instanceof Unavailable)) throw error;
  console.error(`VS Code is not on PATH and could not be downloaded. ${error.message}`);
  process.exitCode = 1;
}
