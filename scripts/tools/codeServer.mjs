import { spawn, spawnSync } from 'node:child_process';
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { codeServerCommand } from './programs.mjs';

const SETTINGS = {
  // The web's default of saving at once would hide dirty state.
  'files.autoSave': 'off',
  'workbench.editorLargeFileConfirmation': 60,
  'workbench.startupEditor': 'none',
  'workbench.colorTheme': 'Default Dark Modern',
  'workbench.secondarySideBar.defaultVisibility': 'hidden',
  'chat.disableAIFeatures': true,
  'git.openRepositoryInParentFolders': 'never',
};

/** Starts code-server on a free loopback port, with all its data in `home`. */
export async function startCodeServer({ home, vsix, password, settings }) {
  const [program, ...entry] = codeServerCommand();
  mkdirSync(join(home, 'data/User'), { recursive: true });
  writeFileSync(
    join(home, 'data/User/settings.json'),
    JSON.stringify({ ...SETTINGS, ...settings }),
  );
  writeFileSync(join(home, 'config.yaml'), `auth: ${password ? 'password' : 'none'}\n`);
  const args = [
    ...entry,
    '--config',
    join(home, 'config.yaml'),
    '--user-data-dir',
    join(home, 'data'),
    '--extensions-dir',
    join(home, 'extensions'),
  ];
  const env = { ...process.env, EXTENSIONS_GALLERY: '{}', PASSWORD: password };
  // From a VS Code terminal, these would make it open a window there instead.
  for (const name of ['VSCODE_IPC_HOOK_CLI', 'NODE_OPTIONS']) delete env[name];

  if (vsix) {
    const { status, stdout, stderr } = spawnSync(
      program,
      [...args, '--install-extension', vsix, '--force'],
      { env },
    );
    if (status !== 0) throw new Error(`code-server could not install ${vsix}:\n${stdout}${stderr}`);
  }

  const quiet = [
    '--disable-telemetry',
    '--disable-update-check',
    '--disable-workspace-trust',
    '--disable-proxy',
    '--disable-getting-started-override',
  ];
  const server = spawn(program, [...args, '--bind-addr', '127.0.0.1:0', ...quiet], {
    env,
    detached: true,
    stdio: ['ignore', 'pipe', 'pipe'],
  });
  const stop = () => {
    try {
      // The whole group, so that its extension hosts go too.
      process.kill(-server.pid, 'SIGKILL');
    } catch {
      // It has ended already.
    }
  };
  process.once('exit', stop);
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP'])
    process.once(signal, () => process.exit(130));

  let output = '';
  const url = await new Promise((resolve, reject) => {
    server.once('exit', () =>
      reject(new Error(`code-server ended before it was ready:\n${output}`)),
    );
    for (const stream of [server.stdout, server.stderr]) {
      stream.on('data', (chunk) => {
        output = (output + chunk).slice(-4000);
        const address = /listening on (http:\/\/127\.0\.0\.1:\d+)/.exec(output)?.[1];
        if (address) resolve(address);
      });
    }
  });

  const remote = (path) => `vscode-remote://${new URL(url).host}${encodeURI(path)}`;
  /** The address of a window on a folder. `payload` gives files and folders to the workbench by name. */
  const windowUrl = (folder, payload = {}) => {
    const pairs = Object.entries(payload).map(([name, path]) => [name, remote(path)]);
    return `${url}/?${new URLSearchParams({ folder, payload: JSON.stringify(pairs) })}`;
  };
  return { url, windowUrl, stop };
}
