import type { Command } from 'commander';
import { count, readText, withPlace } from '../../core/base';
import { describeConflicts } from '../../core/review/diff';
import {
  mergeTexts,
  type MergedText,
  type NamedText,
  type Three,
  type Version,
} from '../../core/review/merge';
import { disk } from '../../node/disk';
import { projectOfFile } from '../../node/recordFiles';
import { Git } from '../../node/review/git';
import { asLines } from '../print';
import { editFile } from '../../node/editFile';

async function mergeFiles(files: Three<string>, path: string | undefined): Promise<MergedText> {
  const read = async (version: Version): Promise<NamedText> => ({
    name: path ? `${path} (${version})` : files[version],
    text: await readText(disk, files[version]),
  });
  const texts = {
    base: await read('base'),
    ours: await read('ours'),
    theirs: await read('theirs'),
  };
  return mergeTexts(texts, (await projectOfFile(path ?? files.ours)).catalog, path);
}

/** Left as ours, a file that cannot be merged would look finished, and staging it would drop their work. */
async function mergeLines({ base, ours, theirs }: Three<string>): Promise<void> {
  const labels = ['ours', 'base', 'theirs'].flatMap((label) => ['-L', label]);
  await new Git('.').attempt('merge-file', ...labels, ours, base, theirs);
}

function reportConflicts(file: string, { kind, doc }: MergedText): void {
  const decisions = describeConflicts(kind, doc);
  if (decisions.length === 0) return;
  const hints = 'The rest is merged. Open the file in VS Code, or run "hillfort resolve" on it.';
  console.error(withPlace({ file }, `${count(decisions.length, 'conflict')}. ${hints}`));
  for (const { title, ours, theirs } of decisions)
    console.error(asLines([`  ${title}`, `    ours:   ${ours}`, `    theirs: ${theirs}`]));
  process.exitCode = 1;
}

export function addMerge(program: Command): void {
  program
    .command('merge')
    .description(
      'Merge two versions of a level, script or generator into OURS. Fails if conflicts remain.',
    )
    .argument('<base>')
    .argument('<ours>')
    .argument('<theirs>')
    .option('--path <path>', "The file's real name, when Git is the caller.")
    .action(async (base: string, ours: string, theirs: string, { path }: { path?: string }) => {
      const files = { base, ours, theirs };
      await editFile(ours, async (save) => {
        const merged = await mergeFiles(files, path).catch(async (error: unknown) => {
          if (path) await mergeLines(files);
          throw error;
        });
        await save(merged.text);
        reportConflicts(path ?? ours, merged);
      });
    });
}
