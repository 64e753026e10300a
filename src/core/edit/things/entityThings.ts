import { hasAncestorIn, nameOf, withDescendants, withEntities } from '../../model/level/entities';
import { placedAt, worldTransform } from '../../scene/entities/placement';
import { retarget } from '../../model/level/levelReferences';
import type { ThingKind } from './things';

export const entityThings: ThingKind = {
  table: 'entities',
  exists: (level, id) => level.entities.has(id),
  name: nameOf,
  transform: worldTransform,

  move(level, transforms) {
    // A child goes along with its parent, so moving it as well would move it twice.
    return withEntities(
      level,
      [...transforms]
        .filter(([id]) => !hasAncestorIn(level, id, transforms))
        .map(([id, world]) => [id, placedAt(level, level.entities.get(id)!, world)]),
    );
  },

  remove(level, ids, catalog) {
    const gone = new Map([...withDescendants(level, ids)].map((id) => [id, undefined]));
    return retarget(withEntities(level, gone), catalog, 'entities', gone);
  },
};
