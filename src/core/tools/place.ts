import { doodadThing } from '../doodads/doodadThings';
import { cellIdAt, withDoodadsAdded } from '../doodads/doodads';
import { newId } from '../ids';
import { withEntities } from '../level/entities';
import type { Level } from '../level/level';
import { thingOf, type Thing } from '../level/things';
import type { Definition } from '../library/definition';
import { roundVec3, type Vec3 } from '../math/transform';
import { baseName } from '../project/paths';
import { titleOf } from '../words';

/** Stands a doodad, or an entity made from an Object, on the ground. */
export function place(
  level: Level,
  { kind, name }: Definition,
  point: Vec3,
  yaw = 0,
): { level: Level; thing: Thing } {
  const [x, , z] = roundVec3(point);
  if (kind === 'doodad') {
    const doodad = { kind: name, x, y: 0, z, yaw, scale: 1, pitch: 0, roll: 0, source: '' };
    return { level: withDoodadsAdded(level, [doodad]), thing: doodadThing(cellIdAt(x, z), doodad) };
  }
  const id = newId();
  return {
    level: withEntities(level, [
      [
        id,
        {
          name: titleOf(baseName(name)),
          object: name,
          anchor: 'ground',
          position: [x, 0, z],
          rotation: [0, yaw, 0],
        },
      ],
    ]),
    thing: thingOf('entities', id),
  };
}
