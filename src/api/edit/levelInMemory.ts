import { Type } from '@sinclair/typebox';
import { InputError, placedIn } from '../../core/base';
import { addTerrain, NewTerrain } from '../../core/edit/terrain';
import { gridOf } from '../../core/model/heightfield';
import { environmentOf, levelFormat, settingsOf, withRootRecord } from '../../core/model/level';
import { ROOT, withDefaults } from '../../core/records';
import { groundHeight } from '../../core/scene/terrain';
import { doodadMethods } from './doodads';
import type { Draft } from './draft';
import { entityMethods } from './entities';
import { filterDraft } from './filter';
import { graphMethods } from './graphs';
import { paintableMethods, tableMethods } from './tables';
import { terrainOf } from './terrain';
import type { EditableLevel, Fields } from './types';
import { checked, checkedChanges, wrongValue } from './values';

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

/** All of a level that needs no file of its own. A plug-in is handed this too. */
export function levelInMemory(draft: Draft): Omit<EditableLevel, 'file' | 'check' | 'save'> {
  const terrain = terrainOf(draft);
  return {
    doodads: doodadMethods(draft),
    doodadGroups: tableMethods(draft, 'doodadGroups'),
    scatterRules: tableMethods(draft, 'scatterRules'),
    layers: paintableMethods(draft, 'layers'),
    masks: paintableMethods(draft, 'masks'),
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
        throw placedIn(draft.file, error);
      }),
  };
}
