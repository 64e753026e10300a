import type { Command } from 'commander';
import { count, InputError, stemOf, stepOf, type OnProgress } from '../../core/base';
import { newLevel, NewLevel, templateOf } from '../../core/edit/templates';
import { levelFormat } from '../../core/model/level';
import { writeDocument } from '../../core/records';
import { exists } from '../../node/disk';
import { editFile, type Save } from '../../node/editFile';
import { assertNamedAs } from '../../node/recordFiles';
import { addTemplateFiles } from '../../node/templateFiles';
import { besideProgram } from '../besideProgram';
import { addFlags } from '../flags';
import { saveLevelText } from '../save';
import { withProgress } from '../status/withProgress';

async function create(
  file: string,
  flags: NewLevel,
  save: Save,
  progress: OnProgress,
): Promise<void> {
  if (await exists(file))
    throw new InputError('The file exists already, and is not overwritten.', { file });
  const level = newLevel(stemOf(file), flags, stepOf(progress, 0, 0.9));
  progress(0.9, `Writing ${file}`);
  let added: string[] = [];
  await saveLevelText(file, writeDocument(levelFormat, level), async (text) => {
    added = await addTemplateFiles(file, templateOf(flags.template), besideProgram('starter'));
    await save(text);
  });
  console.log(`Created ${file}`);
  if (added.length > 0)
    console.log(
      `  Added ${count(added.length, 'prefab or asset', 'prefabs and assets')} that it uses`,
    );
}

export function addNew(program: Command): void {
  addFlags(
    program.command('new').description('Create a level.').argument('<file>'),
    NewLevel,
  ).action(async (file: string, flags: NewLevel) => {
    assertNamedAs(levelFormat, file);
    await withProgress(`Creating ${file}`, (progress) =>
      editFile(file, (save) => create(file, flags, save, progress)),
    );
  });
}
