import type { Level } from '../../model/level/level';
import { emptyCatalog } from '../../model/catalog/catalog';
import { withEntitiesLike } from './scatterables';
import { doodadThings, findDoodad } from '../things/doodadThings';
import type { Insertion } from '../things/thingKind';

/** Puts an entity in each doodad's place. `objects` names the Object for each kind of doodad. */
export function turnIntoEntities(
  level: Level,
  ids: readonly string[],
  objects: ReadonlyMap<string, string>,
): Insertion {
  const doodads = ids.map((id) => findDoodad(level, id)!);
  return withEntitiesLike(
    doodadThings.remove(level, ids, emptyCatalog),
    doodads.map((doodad) => ({ ...doodad, kind: objects.get(doodad.kind)! })),
  );
}
