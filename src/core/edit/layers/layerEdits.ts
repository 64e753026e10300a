import { newIdLike } from '../../base/ids';
import type { Catalog } from '../../model/catalog/catalog';
import { withLayer } from '../../model/level/layerMembers';
import type { Level } from '../../model/level/level';
import { retarget } from '../../model/level/levelReferences';
import { editByKind, storedThing, type Thing } from '../things/things';
import { layerName, layersByName } from './membership';

export function withNewLayer(level: Level): { level: Level; id: string } {
  const taken = new Set(layersByName(level).map((id) => layerName(level, id)));
  let number = 1;
  while (taken.has(`Layer ${number}`)) number++;
  const id = newIdLike('layer');
  return { level: withLayer(level, id, { name: `Layer ${number}` }), id };
}

/** What was in it stays in the level. */
export const withoutLayer = (level: Level, id: string, catalog: Catalog): Level =>
  retarget(
    { ...level, editorLayers: level.editorLayers.set(id, undefined) },
    catalog,
    'editorLayers',
    new Map([[id, undefined]]),
  );

/**
 * Moves things to a layer, or out of theirs. A node takes its whole graph, a doodad all of its kind,
 * an entity its children, and a part of a prefab its instance.
 */
export const moveToLayer = (level: Level, things: readonly Thing[], layer?: string): Level =>
  editByKind(
    level,
    things.map((thing) => [storedThing(thing), layer]),
    (kind, draft, own) => kind.moveToLayer(draft, [...own.keys()], layer),
  );
