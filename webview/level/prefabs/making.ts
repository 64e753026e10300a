import { InputError, isIdPath, roundVec3, type Vec3 } from '../../../src/core/base';
import {
  makePrefab,
  placeablePrefabs,
  replaceWithPrefab,
  unpackInstance,
  type MadePrefab,
} from '../../../src/core/edit/prefabs';
import { instancesOfThing, topmost } from '../../../src/core/edit/selection';
import {
  describeThings,
  entityIds,
  entityThing,
  familyOf,
  footingOf,
  idOf,
  tableOf,
  targetsOf,
  thingExists,
  thingTransform,
  type Thing,
} from '../../../src/core/edit/things';
import { prefabPath } from '../../../src/core/io/project';
import { resolveScene } from '../../../src/core/scene/level';
import { groundHeight } from '../../../src/core/scene/terrain';
import type { MenuItem } from '../../controls/menuItems';
import { host } from '../../shell/host';
import { log } from '../../shell/log';
import { catalog } from '../../shell/view';
import { LevelEditor } from '../editor';
import { commitAcross } from './prefabFiles';

/** In the middle of what is drawn. What follows the ground has its bottom there, however deep it is sunk. */
function bottomCentreOf({ level, scene }: LevelEditor, things: readonly Thing[]): Vec3 {
  const [only] = entityIds(things);
  // A variant keeps the pivot of the prefab that it holds.
  if (things.length === 1 && level.entities.get(only ?? '')?.prefab !== undefined)
    return thingTransform(level, things[0]).position;
  const family = [...familyOf(level, things)];
  const drawn = family.filter(
    (thing) => scene.entities.drawn.get(idOf(thing))?.appearance.isMarker === false,
  );
  const { min, max } = scene.boundsOf(level, drawn.length > 0 ? drawn : family);
  const [x, z] = [(min.x + max.x) / 2, (min.z + max.z) / 2];
  const lifts = topmost(level, things).flatMap((thing) => {
    const { position } = thingTransform(level, thing);
    const footing = footingOf(level, thing);
    return footing ? position[1] - footing(position) : [];
  });
  const lowest = lifts.reduce((least, lift) => Math.min(least, lift), Infinity);
  return roundVec3([
    x,
    lifts.length > 0 ? groundHeight(level, x, z) + Math.max(lowest, 0) : min.y,
    z,
  ]);
}

/** The graphs that the things refer to come along, so that each instance has its own patrol. */
function withTheirGraphs({ level }: LevelEditor, things: readonly Thing[]): Thing[] {
  const nodes = [...familyOf(level, things)]
    .filter((thing) => instancesOfThing(thing).length === 0)
    .flatMap((thing) => targetsOf(level, catalog.value, thing))
    .filter((target) => tableOf(target) === 'graphNodes' && instancesOfThing(target).length === 0);
  return [...new Set([...things, ...nodes])];
}

export async function makePrefabOf(editor: LevelEditor, selected: readonly Thing[]): Promise<void> {
  const make = (name: string): MadePrefab => {
    const things = selected.filter((thing) => thingExists(editor.level, thing));
    if (things.length === 0) throw new InputError('Select some things first.');
    const pivot = bottomCentreOf(editor, things);
    return makePrefab(editor.store.scene.value, withTheirGraphs(editor, things), { name, pivot });
  };
  // What cannot become a prefab is refused before a name is asked for.
  make('untitled');
  const suggestion =
    selected.length === 1
      ? describeThings(editor.level, selected).toLowerCase().replaceAll(' ', '-')
      : 'untitled';
  const name = await host.call('askPrefabName', suggestion);
  if (!name) return;
  const { prefab, level, id, warning } = make(name);
  const file = prefabPath(catalog.value.config, name);
  const change = editor.store.changeTo(`Make the prefab ${name}`, level);
  if (!commitAcross(editor, change, [{ file, prefab: name, level: prefab }], [entityThing(id)]))
    return;
  log('success', `Made ${file}. It is in the Place tool and the side bar.`);
  if (warning) log('warning', warning);
}

export function unpack(editor: LevelEditor, ids: readonly string[]): void {
  if (ids.length === 0)
    throw new InputError('Select a prefab instance first. A nested one is unpacked in its prefab.');
  let scene = editor.store.scene.value;
  const freed = ids.flatMap((id) => {
    const unpacked = unpackInstance(scene, id);
    scene = resolveScene(unpacked.level, scene.catalog, scene);
    return [id, ...unpacked.ids.values()].map(entityThing);
  });
  const label = `Unpack ${describeThings(editor.level, ids.map(entityThing))}`;
  editor.commitStored(
    editor.store.changeTo(label, scene.expansion.stored),
    topmost(scene.level, freed),
  );
}

/** The prefabs that Replace With offers for some things. */
export function prefabReplacements(editor: LevelEditor, things: readonly Thing[]): MenuItem[] {
  const ids = entityIds(things).filter((id) => !isIdPath(id));
  const replace = (name: string): void => {
    const { expansion } = editor.store.scene.value;
    const label = `Replace ${describeThings(editor.level, ids.map(entityThing))} with ${name}`;
    editor.commitStored(
      editor.store.changeTo(label, replaceWithPrefab(expansion.stored, catalog.value, ids, name)),
    );
  };
  return (ids.length > 0 ? placeablePrefabs(catalog.value, editor.prefab) : []).map((name) => ({
    label: name,
    icon: 'symbol-structure',
    run: () => replace(name),
  }));
}
