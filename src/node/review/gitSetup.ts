import * as fs from 'node:fs/promises';
import { join, resolve } from 'node:path';
import { InputError, readBytes } from '../../core/base';
import { recordFormats, suffixOf } from '../../core/model/documents';
import { corePath, disk, exists, writeDerived } from '../disk';
import type { Git } from './git';

/** The bundle that Git runs, in `dist`. It needs no other file. */
export const DRIVER = 'git-driver.cjs';
export const MERGE_ATTRIBUTE = 'merge=hillfort';

/** Found anew on each run, so that the repository can be moved and its worktrees share it. */
const LAUNCH = 'sh "$(git rev-parse --git-common-dir)/hillfort/run"';

const CONFIG = {
  'merge.hillfort.name': 'Hillfort levels, scripts and generators',
  'merge.hillfort.driver': `${LAUNCH} merge %O %A %B --path=%P`,
  // Not `textconv`: VS Code would then show that text in place of the old version.
  'diff.hillfort.command': `${LAUNCH} git-diff --`,
  // Where Git shows lines, as in `git log -p`, each hunk is headed by its record's id.
  'diff.hillfort.xfuncname': '^ {2,4}("[^"]+"): [[{]',
};

const quoted = (path: string): string => `'${corePath(path).replaceAll("'", "'\\''")}'`;

const launcher = (driver: string): string => `#!/bin/sh
# Written by "hillfort git-setup". The copy beside this file outlives updates of Hillfort.
driver=${quoted(driver)}
[ -f "$driver" ] || driver="$(dirname "$0")/${DRIVER}"
for node in ${quoted(process.execPath)} node; do
  command -v "$node" > /dev/null && ELECTRON_RUN_AS_NODE=1 exec "$node" "$driver" "$@"
done
echo 'Hillfort cannot find Node.js. Open this project in VS Code, or run "hillfort git-setup".' >&2
[ "$1" = merge ] || exit 0
git merge-file -L ours -L base -L theirs "$3" "$2" "$4"
exit 1
`;

const homeOf = async (git: Git): Promise<string> =>
  resolve(git.folder, await git.run('rev-parse', '--git-common-dir'), 'hillfort');

export const hasDriver = async (git: Git): Promise<boolean> =>
  exists(join(await homeOf(git), 'run'));

async function writeIfDifferent(path: string, content: Uint8Array): Promise<boolean> {
  const old = await disk.read(path);
  if (old && Buffer.compare(old, content) === 0) return false;
  await writeDerived(path, content);
  return true;
}

/** Points the repository at this copy of Hillfort. Returns whether it pointed elsewhere. */
export async function installDriver(git: Git, driver: string): Promise<boolean> {
  const home = await homeOf(git);
  const copied = await writeIfDifferent(join(home, DRIVER), await readBytes(disk, driver));
  return (await writeIfDifferent(join(home, 'run'), Buffer.from(launcher(driver)))) || copied;
}

/** Appends the lines that a file lacks. Its other bytes stay, whatever their encoding. */
async function addLines(path: string, wanted: readonly string[]): Promise<boolean> {
  if ((await fs.lstat(path).catch(() => undefined))?.isSymbolicLink())
    throw new InputError('This is a link, which Git does not follow. Make it a file.', {
      file: path,
    });
  const text = Buffer.from((await disk.read(path)) ?? []).toString('latin1');
  const present = text.split('\n').map((line) =>
    line
      .replace(/^\xef\xbb\xbf/, '')
      .trim()
      .split(/\s+/)
      .join(' '),
  );
  const missing = wanted.filter((line) => !present.includes(line));
  const lineEnd = text.includes('\r\n') ? '\r\n' : '\n';
  const start = text === '' || text.endsWith('\n') ? text : text + lineEnd;
  return (
    missing.length > 0 &&
    writeIfDifferent(path, Buffer.from(start + missing.join(lineEnd) + lineEnd, 'latin1'))
  );
}

/** Only a conflict stops the commit: not a launcher that is gone, nor an older driver. */
const GUARD = `${LAUNCH} git-guard; [ $? -ne 1 ] || exit 1`;

const HOOKS = {
  'pre-commit': GUARD,
  // "git rebase --continue" skips the hook above.
  'prepare-commit-msg': `if [ -f "$(git rev-parse --git-path rebase-merge/stopped-sha)" ]; then ${GUARD}; fi`,
};

/** Adds the hooks that refuse to commit a conflict. One that is the user's, or shared, is left alone. */
async function installHooks(git: Git): Promise<string[]> {
  const folder = resolve(git.folder, await git.run('rev-parse', '--git-path', 'hooks'));
  const isShared = (await git.attempt('config', 'core.hooksPath')).status === 0;
  const done = new Set<string>();
  for (const [name, line] of Object.entries(HOOKS)) {
    const path = join(folder, name);
    if (new TextDecoder().decode(await disk.read(path)).includes('git-guard')) continue;
    if (isShared || (await exists(path))) {
      done.add(`To refuse commits with conflicts, add this line to ${path}: ${line}`);
      continue;
    }
    await writeDerived(path, `#!/bin/sh\n# Written by "hillfort git-setup".\n${line}\n`);
    await fs.chmod(path, 0o755);
    done.add('Added hooks that refuse to commit an unresolved conflict.');
  }
  return [...done];
}

/** Sets up merging and diffs in the repository around a folder. Returns what it did, in sentences. */
export async function setUpGit(git: Git, driver: string): Promise<string[]> {
  const root = await git.run('rev-parse', '--show-toplevel');
  let configured = await installDriver(git, driver);
  for (const [key, value] of Object.entries(CONFIG)) {
    if (String((await git.attempt('config', '--local', key)).stdout).trim() === value) continue;
    await git.run('config', '--local', '--replace-all', key, value);
    configured = true;
  }
  const attributes = recordFormats.map(
    (format) => `*${suffixOf(format)} ${MERGE_ATTRIBUTE} diff=hillfort`,
  );
  const done = [
    configured && 'Installed the merge and diff drivers in this clone.',
    (await addLines(join(root, '.gitattributes'), attributes)) &&
      'Added them to .gitattributes, which you should commit.',
    (await addLines(join(root, '.gitignore'), ['*.level.bin'])) &&
      'Added baked levels to .gitignore.',
    ...(await installHooks(git)),
  ].filter((sentence) => sentence !== false);
  return done.length > 0 ? done : ['Git was set up already.'];
}
