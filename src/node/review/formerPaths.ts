import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { Git } from './git';

/** As in Git, a file is another one renamed if at least half of it is the same. */
const MIN_LIKENESS = 0.5;

const listed = async (git: Git, command: string, ...args: string[]): Promise<string[]> =>
  String((await git.attempt(command, '-z', ...args)).stdout)
    .split('\0')
    .map((path) => path.replace(/^\n/, ''))
    .filter(Boolean);

/** A file at a revision, by its path from the top of the repository. */
async function textOf(git: Git, revision: string, path: string): Promise<string | undefined> {
  const { status, stdout } = await git.attempt('cat-file', 'blob', `${revision}:${path}`);
  return status === 0 ? String(stdout) : undefined;
}

function likeness(a: string, b: string): number {
  const [ours, theirs] = [a, b].map((text) => new Set(text.split(/\r?\n/)));
  return [...ours].filter((line) => theirs.has(line)).length / Math.max(ours.size, theirs.size);
}

/** Git knows nothing of a rename until it is staged, so the file is looked for among those that are gone. */
async function committedPath(git: Git, path: string, text: string): Promise<string> {
  if ((await git.attempt('cat-file', '-e', `HEAD:${path}`)).status === 0) return path;
  const suffix = path.split('.').slice(-2).join('.');
  const gone = await listed(git, 'diff', '--name-only', '--no-renames', '--diff-filter=D', 'HEAD');
  let [best, bestLikeness] = [path, MIN_LIKENESS];
  for (const other of gone.filter((each) => each.endsWith(`.${suffix}`))) {
    const alike = likeness(text, (await textOf(git, 'HEAD', other)) ?? '');
    if (alike >= bestLikeness) [best, bestLikeness] = [other, alike];
  }
  return best;
}

/**
 * The paths that a file in Git's folder has had, from the top of the repository and the latest
 * first. The first is its path in the last commit.
 */
export async function formerPaths(git: Git, name: string): Promise<string[]> {
  const text = await readFile(join(git.folder, name), 'utf8').catch(() => '');
  const path = await committedPath(git, (await git.run('rev-parse', '--show-prefix')) + name, text);
  const pathspec = `:(top,literal)${path}`;
  const earlier = await listed(git, 'log', '--follow', '--name-only', '--format=', '--', pathspec);
  return [...new Set([path, ...earlier])];
}

/** A file in a commit, under whichever of its former paths it had then. */
export async function textUnderFormerPath(
  git: Git,
  commit: string,
  paths: readonly string[],
): Promise<Uint8Array | undefined> {
  for (const path of paths) {
    const { status, stdout } = await git.attempt(
      'cat-file',
      '--filters',
      '--',
      `${commit}:${path}`,
    );
    if (status === 0) return stdout;
  }
}
