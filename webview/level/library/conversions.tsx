import { hasOwnBehaviour, instancesByPrefab } from '../../../src/core/edit/prefabs';
import {
  definitionOfThing,
  describeThings,
  doodadIds,
  doodadThings,
  entityThing,
  findDoodad,
  idOf,
  kindOf,
  type Thing,
} from '../../../src/core/edit/things';
import { instancesOf, turnIntoEntities } from '../../../src/core/edit/doodads';
import { childrenOf } from '../../../src/core/model/level';
import { objectFromThings, withEntityAsInstance } from '../../../src/core/io/library';
import { diffDocs, sameValue, type Change } from '../../../src/core/records';
import { KIND_NAMES, type DefinitionRef } from '../../../src/core/model/catalog';
import { count, InputError, titleOf } from '../../../src/core/base';
import type { MenuItem } from '../../controls/Menu';
import { actionItem } from '../../shell/ActionButton';
import { pause, whileBusy } from '../../shell/Busy';
import { host } from '../../shell/host';
import { log } from '../../shell/log';
import { act, catalog } from '../../shell/view';
import { stateOf } from '../editing/state';
import type { LevelEditor } from '../editor';
import type { Feature } from '../feature';
import { DoodadInspector } from './DoodadInspector';
import { openAsset } from './assetCommands';
import { arm } from './toolState';

const selectedDoodads = (editor: LevelEditor): string[] => doodadIds(editor.selection.value);
const savable = (editor: LevelEditor): Thing[] =>
  editor.selection.value.filter((thing) => kindOf(thing).definition);

/** The Object or doodad of the last selected thing that is made from one. */
const lastDefinition = ({ level, selection }: LevelEditor): DefinitionRef | undefined =>
  selection.value.map((thing) => definitionOfThing(level, thing)).findLast(Boolean);

/** The Object for each kind of doodad. They are asked for in turn, since each may take a name. */
async function objectsFor(kinds: Iterable<string>, makes: boolean): Promise<Map<string, string>> {
  const objects = new Map<string, string>();
  for (const kind of kinds) objects.set(kind, await host.call('objectForDoodad', kind, makes));
  return objects;
}

async function toEntities(editor: LevelEditor): Promise<void> {
  const ids = selectedDoodads(editor);
  if (ids.length === 0) throw new InputError('Select a doodad first.');
  const kinds = new Set(ids.map((id) => findDoodad(editor.level, id)!.kind));
  function plan(objects: Map<string, string>): { change: Change; things: readonly Thing[] } {
    const remaining = ids.filter((id) => findDoodad(editor.level, id));
    const { level, things } = turnIntoEntities(editor.level, remaining, objects);
    return { change: diffDocs('Turn doodads into entities', editor.level, level), things };
  }
  // No Object is written until the last moment at which this can be cancelled.
  const draft = await whileBusy(
    `Turning ${count(ids.length, 'doodad')} into entities`,
    async (cancelled) => {
      const objects = await objectsFor(kinds, false);
      const planned = { objects, stored: editor.store.file.doc.value, ...plan(objects) };
      await pause(cancelled);
      return planned;
    },
  );
  if (!draft) return;
  const objects = await objectsFor(kinds, true);
  const holds =
    editor.store.file.doc.value === draft.stored && sameValue([...objects], [...draft.objects]);
  const { change, things } = holds ? draft : plan(objects);
  editor.commit(change, things);
}

/** A lone entity becomes the first instance. Several things stay as they are, since others may refer to each. */
async function saveAsObject(editor: LevelEditor): Promise<void> {
  const things = savable(editor);
  if (things.length === 0) throw new InputError('Select some entities or doodads first.');
  if (hasOwnBehaviour(editor.store.scene.value, things)) {
    const choice = await host.call('choosePrefabOrObject');
    if (choice !== 'object') return choice && act('prefab.make');
  }
  const suggestion =
    things.length === 1
      ? describeThings(editor.level, things).toLowerCase().replaceAll(' ', '-')
      : 'untitled';
  const name = await host.call(
    'createObject',
    objectFromThings(editor.level, catalog.value, things),
    suggestion,
  );
  if (!name) return;
  const id = idOf(things[0]);
  if (
    things.length === 1 &&
    editor.level.entities.has(id) &&
    childrenOf(editor.level, id).length === 0
  ) {
    editor.edit(`Save as the Object ${name}`, (level) =>
      withEntityAsInstance(level, catalog.value, id, name),
    );
    log('success', `Saved the Object "${name}". The entity is now an instance of it.`);
  } else {
    arm(editor, { kind: 'object', name });
    log('success', `Saved the Object "${name}". Click to place it.`);
  }
}

function definitionItems(editor: LevelEditor): MenuItem[] {
  const definition = lastDefinition(editor);
  if (!definition) return [];
  const label = `Open ${titleOf(KIND_NAMES[definition.kind])} “${definition.name}”`;
  return [actionItem('openDefinition', { label })];
}

/** What can be done with selected doodads and entities on behalf of the library. */
export const conversions: Feature = (editor) => {
  const state = stateOf(editor);
  state.views.set(doodadThings, {
    Inspector: DoodadInspector,
    isHidden: () => state.isolated.value.length > 0,
  });
  host.handle({
    selectInstances({ kind, name }) {
      editor.mode.value = 'tool.select';
      editor.select(
        kind === 'prefab'
          ? (instancesByPrefab(editor.level).get(name) ?? []).map(entityThing)
          : instancesOf(editor.level, catalog.value, { kind, name }),
      );
      editor.viewport.canvas.focus();
    },
  });
  return {
    actions: {
      'doodads.toEntities': () => toEntities(editor),
      saveAsObject: () => saveAsObject(editor),
      openDefinition() {
        const definition = lastDefinition(editor);
        if (!definition) throw new InputError('Select a doodad or an instance of an Object first.');
        openAsset(definition);
      },
    },
    menu: () => [
      ...definitionItems(editor),
      ...(selectedDoodads(editor).length > 0 ? [actionItem('doodads.toEntities')] : []),
      ...(savable(editor).length > 0 ? [actionItem('saveAsObject')] : []),
    ],
  };
};
