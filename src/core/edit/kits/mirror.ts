import { times, turned, type Quat, type Vec3 } from '../../base/math/transform';
import type { Catalog } from '../../model/catalog/catalog';
import { componentsOfType, resolveComponents } from '../../model/catalog/resolveComponents';
import { mover } from '../../model/components/builtIn/mover';
import type { Entity } from '../../model/components/entity';
import { withDescendants, withEntities } from '../../model/level/entities';
import type { Level } from '../../model/level/level';
import { sameValue, withValueAt } from '../../records/json';
import { movesOf } from '../selection/arrange';
import { entityIds } from '../things/entityThings';
import type { Insertion } from '../things/thingKind';
import { footingOf, kindOf, moveThings, thingsAfterMove, type Thing } from '../things/things';

const HALF_TURN: Quat = [0, 1, 0, 0];

const reversedTurn = ([x, y, z]: Vec3): Vec3 => [x, 0 - y, 0 - z];
const reversedOffset = ([x, y, z]: Vec3): Vec3 => [0 - x, y, z];

/** A negative scale mirrors the places of what is below it, but not its turns or its motion. */
function withInsideMirrored(catalog: Catalog, entity: Entity, isChild: boolean): Entity {
  let result = entity;
  const reverse = (path: string[], value: Vec3 | undefined, by: typeof reversedTurn): void => {
    if (value && !sameValue(by(value), value)) result = withValueAt(result, path, by(value));
  };
  const components = resolveComponents(catalog, entity);
  if (isChild) reverse(['rotation'], entity.rotation, reversedTurn);
  for (const [id, { rotation }] of Object.entries(components))
    reverse(['components', id, 'rotation'], rotation, reversedTurn);
  for (const { id, fields } of componentsOfType(components, mover)) {
    reverse(['components', id, 'turn'], fields.turn, reversedTurn);
    reverse(['components', id, 'offset'], fields.offset, reversedOffset);
  }
  return result;
}

/**
 * Reflects things in the upright plane where x or z is `at`. It is always a thing's own x that
 * flips, so that a guard or a camera faces the mirrored way.
 */
export function mirror(
  level: Level,
  catalog: Catalog,
  things: readonly Thing[],
  axis: 0 | 2,
  at: number,
): Insertion {
  const moves = movesOf(level, things, (world, thing) => {
    const position = world.position.with(axis, 2 * at - world.position[axis]) as Vec3;
    const footing = footingOf(level, thing);
    if (footing) position[1] += footing(position) - footing(world.position);
    const [x, y, z, w] = world.quaternion;
    return {
      position,
      quaternion: axis === 0 ? [x, -y, -z, w] : turned(HALF_TURN, [-x, -y, z, w]),
      scale: kindOf(thing).takesNegativeScale ? times(world.scale, [-1, 1, 1]) : world.scale,
    };
  });
  const [moved, roots] = [moveThings(level, moves), new Set(entityIds([...moves.keys()]))];
  const entities = [...withDescendants(moved, [...roots])].map(
    (id) => [id, withInsideMirrored(catalog, moved.entities.get(id)!, !roots.has(id))] as const,
  );
  return { level: withEntities(moved, entities), things: thingsAfterMove(level, moves) };
}
