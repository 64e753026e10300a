import { Type } from '@sinclair/typebox';
import type { Command } from 'commander';
import { InputError, MAX_TERRAIN_SIDE, stemOf } from '../../core/base';
import { levelFormat, withRootRecord } from '../../core/model/level';
import { Choice, writeDocument } from '../../core/records';
import { templates } from '../../core/edit/templates';
import { exists } from '../../node/disk';
import { assertNamedAs } from '../../node/recordFiles';
import { addFlags } from '../flags';
import { saveLevelText } from '../save';
import { editFile } from '../../node/editFile';

const flags = Type.Object({
  template: Choice(
    templates.map(({ id }) => id),
    { description: 'What the level starts with.', default: 'flat' },
  ),
  size: Type.Optional(
    Type.Integer({
      description: 'The samples along each side of the terrain.',
      minimum: 2,
      maximum: MAX_TERRAIN_SIDE,
    }),
  ),
  seed: Type.Integer({ description: 'The same seed gives the same level.', default: 1 }),
});

export function addNew(program: Command): void {
  addFlags(program.command('new').description('Create a level.').argument('<file>'), flags).action(
    async (file: string, { template, size, seed }: typeof flags.static) => {
      assertNamedAs(levelFormat, file);
      await editFile(file, async (save) => {
        if (await exists(file))
          throw new InputError('The file exists already, and is not overwritten.', { file });
        const { create, usualSize = 0 } = templates.find(({ id }) => id === template)!;
        const level = withRootRecord(create({ size: size ?? usualSize, seed }), 'settings', {
          name: stemOf(file),
        });
        await saveLevelText(file, writeDocument(levelFormat, level), save);
      });
      console.log(`Created ${file}`);
    },
  );
}
