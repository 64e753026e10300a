import { fileURLToPath } from 'node:url';
import { Type } from '@sinclair/typebox';
import { inFile, stemOf } from '../../core/base';
import { newLevel, NewLevel, templateOf } from '../../core/edit/templates';
import { levelFormat, type Level } from '../../core/model/level';
import { withDefaults } from '../../core/records';
import { assertNamedAs, projectOfFile, readLevelFile } from '../../node/recordFiles';
import { addTemplateFiles } from '../../node/templateFiles';
import { registryTrusting } from '../trust';
import { checkDraft } from './check';
import { Draft } from './draft';
import { LevelFile } from './levelFile';
import { levelInMemory } from './levelInMemory';
import type { CreateOptions, EditableLevel, OpenOptions } from './types';
import { checked } from './values';

const flag = Type.Boolean();
const Opening = Type.Partial(Type.Object({ trust: flag }));
const Creating = Type.Partial(
  Type.Object({ ...NewLevel.properties, trust: flag, overwrite: flag }),
);

async function editable(
  file: string,
  level: Level,
  target: LevelFile,
  { trust }: OpenOptions,
): Promise<EditableLevel> {
  const draft = new Draft(file, await projectOfFile(file, registryTrusting(trust)), level);
  return Object.assign(levelInMemory(draft), {
    file,
    check: async () => checkDraft(draft, target.path, await target.textOf(draft.level)),
    save: () => target.save(draft.level),
  });
}

/** Opens a `.level.json` file, with the project around it. Broken text throws, with its line. */
export async function openLevel(file: string, options: OpenOptions = {}): Promise<EditableLevel> {
  inFile(file, () => checked(Opening, options, ['options']));
  const { doc } = await readLevelFile(file);
  return editable(file, doc, new LevelFile(file, doc), options);
}

/**
 * Starts a level from a template, as `hillfort new` does. Its file is made by the first `save`,
 * and any prefabs and assets that the template needs are added at once.
 */
export async function createLevel(
  file: string,
  options: CreateOptions = {},
): Promise<EditableLevel> {
  assertNamedAs(levelFormat, file);
  const given = inFile(file, () => checked<NewLevel>(Creating, options, ['options']));
  const target = new LevelFile(file, undefined, options.overwrite);
  await target.assertFree();
  const chosen = withDefaults(NewLevel, given);
  const starter = fileURLToPath(new URL('starter', import.meta.url));
  await addTemplateFiles(file, templateOf(chosen.template), starter);
  return editable(file, newLevel(stemOf(file), chosen), target, options);
}
