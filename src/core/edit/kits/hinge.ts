import type { Vec3 } from '../../base/math/transform';
import type { Catalog } from '../../model/catalog/catalog';
import { componentsOfType, resolveComponents } from '../../model/catalog/resolveComponents';
import { mover } from '../../model/components/builtIn/mover';
import { withEntities } from '../../model/level/entities';
import type { Level } from '../../model/level/level';
import type { Bounds } from '../selection/arrange';
import { freeComponentId } from '../fields/componentEdits';

/** Soon and quick enough to be out of the way of a player who walks straight at it. */
const DOOR = { duration: 0.4, openWithin: 4 };
const LID = { duration: 0.8, openWithin: 2.5 };

/** What stands upright and thin swings as a door. Anything else lifts its far edge, as a lid. */
function swingOf({ min, max }: Bounds): { turn: Vec3 } & typeof DOOR {
  const [width, height, depth] = max.map((high, axis) => high - min[axis]);
  if (height > 2 * Math.min(width, depth)) return { turn: [0, 90, 0], ...DOOR };
  const [x, , z] = max.map((high, axis) => high + min[axis]);
  const turn: Vec3 =
    Math.abs(z) >= Math.abs(x) ? [z < 0 ? 80 : -80, 0, 0] : [0, 0, x < 0 ? -80 : 80];
  return { turn, ...LID };
}

/** Gives an entity a mover that turns it about its origin while the player is near. */
export function withHinge(level: Level, catalog: Catalog, id: string, box: Bounds): Level {
  const entity = level.entities.get(id)!;
  const [existing] = componentsOfType(resolveComponents(catalog, entity), mover);
  const key = existing?.id ?? freeComponentId(catalog, [entity], mover.type);
  const hinge = {
    ...entity.components?.[key],
    type: mover.type,
    offset: [0, 0, 0],
    ...swingOf(box),
  };
  return withEntities(level, [
    [id, { ...entity, components: { ...entity.components, [key]: hinge } }],
  ]);
}
