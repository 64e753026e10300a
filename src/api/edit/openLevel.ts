import { Type } from '@sinclair/typebox';
import { inFile, InputError, placedIn, stemOf } from '../../core/base';
import { newLevel, NewLevel } from '../../core/edit/templates';
import { addTerrain, NewTerrain } from '../../core/edit/terrain';
import { gridOf } from '../../core/model/heightfield';
import {
  environmentOf,
  levelFormat,
  settingsOf,
  withRootRecord,
  type Level,
} from '../../core/model/level';
import { ROOT, withDefaults } from '../../core/records';
import { groundHeight } from '../../core/scene/terrain';
import { assertNamedAs, projectOfFile, readLevelFile } from '../../node/recordFiles';
import { checkDraft } from './check';
import { doodadMethods } from './doodads';
import { Draft } from './draft';
import { entityMethods } from './entities';
import { filterDraft } from './filter';
import { graphMethods } from './graphs';
import { LevelFile } from './levelFile';
import { terrainOf } from './terrain';
import type { CreateOptions, EditableLevel, Fields, OpenOptions } from './types';
import { checked, checkedChanges, wrongValue } from './values';

const flag = Type.Boolean();
const Opening = Type.Partial(Type.Object({ trust: flag }));
const Creating = Type.Partial(
  Type.Object({ ...NewLevel.properties, trust: flag, overwrite: flag }),
);
const TerrainSize = Type.Partial(NewTerrain);

function updateRootRecord(draft: Draft, id: string, changes: Fields): void {
  const before = draft.level.root.get(id) as object | undefined;
  const after = {
    ...before,
    ...checkedChanges(levelFormat.sections.get(id)!.schema, changes, [id]),
  };
  draft.assertRecord({ table: ROOT, id }, after, before);
  draft.level = withRootRecord(draft.level, id, after);
}

async function editable(
  file: string,
  level: Level,
  target: LevelFile,
  _options: OpenOptions,
): Promise<EditableLevel> {
  const draft = new Draft(file, await projectOfFile(file), level);
  const terrain = terrainOf(draft);
  return {
    file,
    doodads: doodadMethods(draft),
    graphs: graphMethods(draft),
    get terrain() {
      return gridOf(draft.level) && terrain;
    },
    get settings() {
      return structuredClone(settingsOf(draft.level));
    },
    get environment() {
      return structuredClone(environmentOf(draft.level));
    },
    ...entityMethods(draft),
    ...draft.naming({
      updateSettings: (changes: Fields) => updateRootRecord(draft, 'settings', changes),
      updateEnvironment: (changes: Fields) => updateRootRecord(draft, 'environment', changes),
      addTerrain(given: object = {}) {
        if (gridOf(draft.level)) throw wrongValue(['terrain'], 'The level has one already.');
        const size = checked<NewTerrain>(TerrainSize, given, ['terrain']);
        draft.level = addTerrain(draft.level, withDefaults(NewTerrain, size));
        return terrain;
      },
      groundHeight(x: number, z: number) {
        if (Number.isFinite(x) && Number.isFinite(z)) return groundHeight(draft.scene.level, x, z);
        throw new InputError(`groundHeight takes two numbers, not ${x} and ${z}.`);
      },
    }),
    filter: (id, parameters = {}) =>
      filterDraft(draft, id, parameters).catch((error: unknown) => {
        throw placedIn(file, error);
      }),
    check: async () => checkDraft(draft, target.path, await target.textOf(draft.level)),
    save: () => target.save(draft.level),
  };
}

/** Opens a `.level.json` file, with the project around it. Broken text throws, with its line. */
export async function openLevel(file: string, options: OpenOptions = {}): Promise<EditableLevel> {
  inFile(file, () => checked(Opening, options, ['options']));
  const { doc } = await readLevelFile(file);
  return editable(file, doc, new LevelFile(file, doc), options);
}

/** Starts a level from a template, as `hillfort new` does. Its file is made by the first `save`. */
export async function createLevel(
  file: string,
  options: CreateOptions = {},
): Promise<EditableLevel> {
  assertNamedAs(levelFormat, file);
  const given = inFile(file, () => checked<NewLevel>(Creating, options, ['options']));
  const target = new LevelFile(file, undefined, options.overwrite);
  await target.assertFree();
  return editable(file, newLevel(stemOf(file), withDefaults(NewLevel, given)), target, options);
}
