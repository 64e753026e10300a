import { hasAncestorIn, nameOf, withDescendants, withEntities } from './entities';
import { placedAt, worldTransform } from './placement';
import { retarget } from './levelReferences';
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
