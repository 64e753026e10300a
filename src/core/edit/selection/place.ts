import { withEntitiesLike } from '../doodads/scatterables';
import { doodadThing } from '../things/doodadThings';
import { cellIdAt, withDoodadsAdded } from '../../scene/doodads/doodads';
import type { Level } from '../../model/level/level';
import type { Thing } from '../things/things';
import type { DefinitionRef } from '../../model/catalog/definition';
import { round4 } from '../../base/math/scalar';
import { roundVec3, type Vec3 } from '../../base/math/transform';

/** Stands a doodad, or an entity made from an Object, at `lift` metres above the ground. */
export function place(
  level: Level,
  { kind, name }: DefinitionRef,
  point: Vec3,
  yaw = 0,
  lift = 0,
): { level: Level; thing: Thing } {
  const [x, , z] = roundVec3(point);
  const doodad = {
    kind: name,
    x,
    y: round4(lift),
    z,
    yaw,
    scale: 1,
    pitch: 0,
    roll: 0,
    source: '',
  };
  if (kind === 'doodad')
    return { level: withDoodadsAdded(level, [doodad]), thing: doodadThing(cellIdAt(x, z), doodad) };
  const placed = withEntitiesLike(level, [doodad]);
  return { level: placed.level, thing: placed.things[0] };
}
