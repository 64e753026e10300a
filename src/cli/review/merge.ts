import type { Command } from 'commander';
import { InputError, withPlace } from '../../core/errors';
import { describeConflicts } from '../../core/merge/describeConflicts';
import { mergeTexts, type MergedText } from '../../core/merge/mergeTexts';
import type { NamedText } from '../../core/merge/readVersions';
import type { Three, Version } from '../../core/merge/sides';
import { readText } from '../../core/project/files';
import { count } from '../../core/words';
import { disk, writeAtomically } from '../../node/disk';
import { projectOfFile } from '../../node/recordFiles';
import { Git } from '../../node/review/git';
import { printable } from './diff';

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

function reportConflicts(file: string, { kind, doc }: MergedText): void {
  const decisions = describeConflicts(kind, doc);
  if (decisions.length === 0) return;
  const advice = 'The rest is merged. Open the file in VS Code to resolve.';
  console.error(withPlace({ file }, `${count(decisions.length, 'conflict')}. ${advice}`));
  for (const { title, ours, theirs } of decisions)
    console.error(
      [`  ${title}`, `    ours:   ${ours}`, `    theirs: ${theirs}`].map(printable).join('\n'),
    );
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
      const merged = await mergeFiles({ base, ours, theirs }, path).catch(
        async (error: unknown) => {
          // Left as ours, the file would look finished, and staging it would drop their work.
          if (error instanceof InputError && path)
            await new Git('.').attempt(
              'merge-file',
              '-L',
              'ours',
              '-L',
              'base',
              '-L',
              'theirs',
              ours,
              base,
              theirs,
            );
          throw error;
        },
      );
      await writeAtomically(ours, merged.text);
      reportConflicts(path ?? ours, merged);
    });
}
