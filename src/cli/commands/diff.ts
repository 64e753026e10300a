import type { Command } from 'commander';
import { describeChanges, type DiffEntry } from '../../core/review/diff';
import { InputError, readText } from '../../core/base';
import { readVersions } from '../../core/review/merge';
import { emptyCatalog } from '../../core/model/catalog';
import { disk } from '../../node/disk';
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
  return describeChanges({ format, catalog: emptyCatalog, before, after });
}

export function addDiff(program: Command): void {
  program
    .command('diff')
    .description('Say what changed between two versions of a level, script or generator.')
    .argument('<old>')
    .argument('<new>')
    .option('--json', 'Print the changes as data.')
    .action(async (older: string, newer: string, { json }: { json?: boolean }) => {
      const changes = await diffFiles([older, newer]);
      console.log(
        json
          ? JSON.stringify({ changes }, undefined, 2)
          : changes.map(lineOf).join('\n') || 'No changes.',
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
        console.log(changes.map(lineOf).join('\n') || 'Only the layout or comments changed.');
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
