import { vec3 } from 'gl-matrix';
import { DEGREES, RADIANS, round4 } from '../../base/math/scalar';
import { pointOn, rotated, scaled, type Quat, type Vec3 } from '../../base/math/transform';
import type { Bounds } from '../selection/arrange';

/** A face within 40° of one of its thing's own axes is taken to be square to that. */
const SQUARE = Math.cos(40 * RADIANS);
const SIDES: readonly Vec3[] = [
  [1, 0, 0],
  [-1, 0, 0],
  [0, 0, 1],
  [0, 0, -1],
];

/**
 * The level direction that a face looks in, unless it is nearer to a floor than to a wall. `normal`
 * may have any length, and `quaternion` is how the face's thing is turned.
 */
export function wallFacing(normal: Vec3, quaternion: Quat): Vec3 | undefined {
  const across = Math.hypot(normal[0], normal[2]);
  if (across <= 2 * Math.abs(normal[1])) return undefined;
  const facing = scaled([normal[0], 0, normal[2]], 1 / across);
  const square = SIDES.map((side) => rotated(side, quaternion));
  return square.find((side) => vec3.dot(side, facing) > SQUARE) ?? facing;
}

/** Where something with these bounds hangs with its back to a wall, and the yaw that faces out. */
export const hungAt = (
  point: Vec3,
  normal: Vec3,
  box: Bounds,
): { position: Vec3; yaw: number } => ({
  position: pointOn({ origin: point, direction: normal }, -box.min[2]),
  yaw: round4(Math.atan2(normal[0], normal[2]) * DEGREES),
});
