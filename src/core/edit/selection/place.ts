import { roundVec3, type Vec3 } from '../../base/math/transform';
import { round4 } from '../../base/math/scalar';
import type { DefinitionKind } from '../../model/catalog/definition';
import { withEntities } from '../../model/level/entities';
import type { Level } from '../../model/level/level';
import { cellIdAt, withDoodadsAdded } from '../../scene/doodads/doodads';
import { groundHeight } from '../../scene/terrain/ground';
import { withEntitiesLike } from '../doodads/scatterables';
import { doodadThing } from '../things/doodadThings';
import { entityIds } from '../things/entityThings';
import type { Insertion } from '../things/thingKind';

/**
 * Stands a doodad, or an entity made from an Object or a prefab, at each point. An entity that is not
 * `onGround` keeps its height when the ground under it changes, as an upper floor must.
 */
export function place(
  level: Level,
  { kind, name }: { kind: DefinitionKind | 'prefab'; name: string },
  points: readonly Vec3[],
  yaw = 0,
  onGround = true,
): Insertion {
  const doodads = points.map((point) => {
    const [x, height, z] = roundVec3(point);
    const y = onGround ? 0 : round4(height - (kind === 'doodad' ? groundHeight(level, x, z) : 0));
    return { kind: name, x, y, z, yaw, scale: 1, pitch: 0, roll: 0, source: '' };
  });
  if (kind === 'doodad')
    return {
      level: withDoodadsAdded(level, doodads),
      things: doodads.map((doodad) => doodadThing(cellIdAt(doodad.x, doodad.z), doodad)),
    };
  const placed = withEntitiesLike(level, doodads);
  const entities = entityIds(placed.things).map((id) => {
    const { name: title, object, anchor, ...transform } = placed.level.entities.get(id)!;
    return [id, { name: title, [kind]: name, ...(onGround && { anchor }), ...transform }] as const;
  });
  return { ...placed, level: withEntities(placed.level, entities) };
}
