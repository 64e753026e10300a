import { resolve } from 'node:path';
import type { Command } from 'commander';
import { InputError, isLevelPath, pathWithin, readText } from '../../core/base';
import { openProjectOf } from '../../core/io/project';
import { describeChanges, describeReach, type DiffEntry } from '../../core/review/diff';
import { readVersions } from '../../core/review/merge';
import { emptyCatalog } from '../../core/model/catalog';
import { levelsReachedBy, ReferenceIndex } from '../../core/review/references';
import { corePath, disk } from '../../node/disk';
import { Git } from '../../node/review/git';
import { printable } from '../print';

const SIGNS = { added: '+', removed: '-', changed: '~' };
/** The missing side of a file that was added or deleted. Git for Windows' shell makes it `nul`. */
const NO_FILE = '/dev/null';
/** The mode that Git gives that side, on every system. */
const NO_MODE = '.';

const lineOf = ({ verb, text }: DiffEntry): string => `${SIGNS[verb]} ${printable(text)}`;

async function diffFiles(files: readonly string[], path?: string): Promise<DiffEntry[]> {
  const texts = await Promise.all(
    files.map(async (name) => ({
      name,
      text: name === NO_FILE ? undefined : await readText(disk, name),
    })),
  );
  const { format, versions } = readVersions(texts, path);
  const [before, after] = versions.map(({ doc }) => doc);
  // What a scatter rule grows, and what to call that, depends on the project's doodads and Objects.
  const { catalog } = [before, after].some(({ scatterRules }) => scatterRules?.size)
    ? await openProjectOf(
        disk,
        corePath(resolve(path ?? files.findLast((file) => file !== NO_FILE)!)),
      )
    : { catalog: emptyCatalog };
  return describeChanges({ format, catalog, before, after });
}

/** The levels that a file shows in, if it is a project's prefab. */
async function reachOf(file: string): Promise<string[] | undefined> {
  if (!isLevelPath(file)) return undefined;
  const path = corePath(resolve(file));
  const project = await openProjectOf(disk, path);
  return levelsReachedBy(new ReferenceIndex(project), pathWithin(project.root, path)!);
}

const reportOf = (changes: readonly DiffEntry[], reaches?: readonly string[]): string =>
  [
    ...changes.map(lineOf),
    ...(reaches && changes.length > 0 ? [printable(describeReach(reaches))] : []),
  ].join('\n');

export function addDiff(program: Command): void {
  program
    .command('diff')
    .description('Say what changed between two versions of a level, script or generator.')
    .argument('<old>')
    .argument('<new>')
    .option('--json', 'Print the changes as data.')
    .action(async (older: string, newer: string, { json }: { json?: boolean }) => {
      const changes = await diffFiles([older, newer]);
      const reaches = (await reachOf(newer)) ?? (await reachOf(older));
      console.log(
        json
          ? JSON.stringify({ changes, reaches }, undefined, 2)
          : reportOf(changes, reaches) || 'No changes.',
      );
    });
}

/** Git's external diff. It never fails, because Git would then show none of the other files. */
export function addGitDiff(program: Command): void {
  program
    .command('git-diff', { hidden: true })
    .argument('<arguments...>')
    .action(async ([path, oldFile, , oldMode, newFile, , newMode, renamed]: string[]) => {
      if (!oldFile) return console.log(`* Unmerged path ${path}`);
      const older = oldMode === NO_MODE ? NO_FILE : oldFile;
      const newer = newMode === NO_MODE ? NO_FILE : newFile;
      console.log(`diff --hillfort a/${path} b/${renamed ?? path}`);
      try {
        const changes = await diffFiles([older, newer], path);
        console.log(
          reportOf(changes, await reachOf(renamed ?? path)) ||
            'Only the layout or comments changed.',
        );
      } catch (error) {
        if (!(error instanceof InputError)) throw error;
        console.log(`Shown as text. ${printable(error.reason)}`);
        const { stdout } = await new Git('.').attempt(
          'diff',
          '--no-index',
          '--no-ext-diff',
          '--',
          older,
          newer,
        );
        process.stdout.write(stdout);
      }
    });
}
