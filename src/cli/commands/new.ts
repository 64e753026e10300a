import type { Command } from 'commander';
import { InputError, stemOf, stepOf } from '../../core/base';
import { levelFormat } from '../../core/model/level';
import { writeDocument } from '../../core/records';
import { newLevel, NewLevel } from '../../core/edit/templates';
import { exists } from '../../node/disk';
import { assertNamedAs } from '../../node/recordFiles';
import { addFlags } from '../flags';
import { saveLevelText } from '../save';
import { withProgress } from '../status/withProgress';
import { editFile } from '../../node/editFile';

export function addNew(program: Command): void {
  addFlags(
    program.command('new').description('Create a level.').argument('<file>'),
    NewLevel,
  ).action(async (file: string, flags: NewLevel) => {
    assertNamedAs(levelFormat, file);
    await editFile(file, (save) =>
      withProgress(`Creating ${file}`, async (progress) => {
        if (await exists(file))
          throw new InputError('The file exists already, and is not overwritten.', { file });
        const level = newLevel(stemOf(file), flags, stepOf(progress, 0, 0.9));
        progress(0.9, `Writing ${file}`);
        await saveLevelText(file, writeDocument(levelFormat, level), save);
      }),
    );
    console.log(`Created ${file}`);
  });
}
