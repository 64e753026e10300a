import { newId } from '../../base/ids';
import { withEntities } from '../../model/level/entities';
import type { Level } from '../../model/level/level';
import { thingOf, type Thing } from '../things/things';
import { emptyCatalog } from '../../model/catalog/catalog';
import { entityLike } from './scatterables';
import { doodadThings, findDoodad } from '../things/doodadThings';

/** Puts an entity in each doodad's place. `objects` names the Object for each kind of doodad. */
export function turnIntoEntities(
  level: Level,
  ids: readonly string[],
  objects: ReadonlyMap<string, string>,
): { level: Level; things: Thing[] } {
  const entities = ids.map((id) => {
    const doodad = findDoodad(level, id)!;
    return [newId(), entityLike({ ...doodad, kind: objects.get(doodad.kind)! })] as const;
  });
  return {
    level: withEntities(doodadThings.remove(level, ids, emptyCatalog), entities),
    things: entities.map(([id]) => thingOf('entities', id)),
  };
}
