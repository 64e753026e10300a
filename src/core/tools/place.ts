import { entityLike } from '../doodads/crops';
import { doodadThing } from '../doodads/doodadThings';
import { cellIdAt, withDoodadsAdded } from '../doodads/doodads';
import { newId } from '../ids';
import { withEntities } from '../level/entities';
import type { Level } from '../level/level';
import { thingOf, type Thing } from '../level/things';
import type { DefinitionRef } from '../library/definition';
import { round4 } from '../math/scalar';
import { roundVec3, type Vec3 } from '../math/transform';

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
  const id = newId();
  return { level: withEntities(level, [[id, entityLike(doodad)]]), thing: thingOf('entities', id) };
}
