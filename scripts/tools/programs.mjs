// Finds, and where possible installs, the programs that `npm start` and the tests need.
import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { homedir, tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';

export const cacheFolder = join(
  process.env.XDG_CACHE_HOME ?? join(homedir(), '.cache'),
  'hillfort',
);

/** A program that is needed is missing. `remedy` is the command that would provide it. */
export class Unavailable extends Error {
  constructor(program, remedy) {
    super(`${program} was not found. To get it: ${remedy}`);
  }
}

export function onPath(...names) {
  const endings = process.platform === 'win32' ? ['.cmd', '.exe'] : [''];
  const folders = (process.env.PATH ?? '').split(delimiter);
  const candidates = names.flatMap((name) =>
    folders.flatMap((folder) => endings.map((ending) => join(folder, name + ending))),
  );
  return candidates.find(existsSync);
}

const succeeds = (command, ...args) =>
  spawnSync(command, args, {
    stdio: ['ignore', 'ignore', 'inherit'],
    env: { ...process.env, DEBIAN_FRONTEND: 'noninteractive' },
  }).status === 0;

function installFromDebian(debianPackage) {
  if (process.getuid?.() !== 0 || !onPath('apt-get')) return;
  console.log(`Installing ${debianPackage}…`);
  // Suites run side by side, and apt-get fails when another is at work.
  const aptGet = (...args) =>
    succeeds('flock', join(tmpdir(), 'hillfort-apt.lock'), 'apt-get', '-qq', ...args);
  if (aptGet('update')) aptGet('install', '-y', '-o', 'DPkg::Lock::Timeout=300', debianPackage);
}

/** Finds a program on PATH or, as root on Debian, installs its package. */
export function debianProgram(debianPackage, ...names) {
  if (!onPath(...names)) installFromDebian(debianPackage);
  const found = onPath(...names);
  if (!found) throw new Unavailable(names[0], `sudo apt-get install ${debianPackage}`);
  return found;
}

export const chromiumPath = () =>
  process.env.HILLFORT_CHROMIUM ??
  debianProgram('chromium', 'chromium', 'chromium-browser', 'google-chrome');

/** Debian 12 and conda-forge have no Godot 4, so it is never installed. */
export function godotPath() {
  if (process.env.GODOT) return process.env.GODOT;
  throw new Unavailable('Godot 4', 'download it from godotengine.org, and set GODOT to its path');
}

/** The folder that has QuickJS's `include/quickjs` and `lib/quickjs`. */
export function quickJsPrefix() {
  const prefix = process.env.QUICKJS ?? join(cacheFolder, 'quickjs');
  const library = join(prefix, 'lib/quickjs/libquickjs.a');
  const install = ['create', '-y', '-q', '-p', prefix, '-c', 'conda-forge', 'quickjs'];
  if (!existsSync(library) && !process.env.QUICKJS && onPath('micromamba')) {
    console.log('Installing QuickJS from conda-forge…');
    succeeds('micromamba', ...install);
  }
  if (!existsSync(library)) throw new Unavailable('QuickJS', `micromamba ${install.join(' ')}`);
  return prefix;
}

/** Makes sure of a library that `pkg-config` knows by `name`. As root on Debian, it installs its package. */
export function debianLibrary(debianPackage, name) {
  const isThere = () => succeeds(debianProgram('pkgconf', 'pkg-config'), '--exists', name);
  if (!isThere()) installFromDebian(debianPackage);
  if (!isThere()) throw new Unavailable(name, `sudo apt-get install ${debianPackage}`);
}

/** The command that starts code-server, as a program and its first arguments. */
export function codeServerCommand() {
  const prefix = join(cacheFolder, 'code-server');
  // conda-forge's wrapper script splits arguments at spaces, so its entry point is run directly.
  const entry = join(prefix, 'share/code-server/out/node/entry.js');
  const install = ['create', '-y', '-q', '-p', prefix, '-c', 'conda-forge', 'code-server'];
  if (!existsSync(entry)) {
    if (onPath('code-server')) return [onPath('code-server')];
    if (onPath('micromamba')) {
      console.log('Installing code-server from conda-forge…');
      succeeds('micromamba', ...install);
    }
  }
  if (!existsSync(entry)) throw new Unavailable('code-server', `micromamba ${install.join(' ')}`);
  return [join(prefix, 'bin/node'), entry];
}

/** The desktop VS Code that test-electron downloads, or `undefined` if it cannot, or has no screen. */
export async function downloadedVsCode() {
  const hasScreen =
    process.platform !== 'linux' || process.env.DISPLAY || process.env.WAYLAND_DISPLAY;
  if (!hasScreen) return undefined;
  try {
    const { downloadAndUnzipVSCode } = await import('@vscode/test-electron');
    return await downloadAndUnzipVSCode({ timeout: 3000 });
  } catch {
    return undefined;
  }
}
