import { RADIANS } from '../../base/math/scalar';
import { add, rotated, type Transform, type Vec3 } from '../../base/math/transform';
import type { PerceptionFields } from '../../model/components/builtIn/perception';

/** What a perception could see if nothing were in the way. It has no limit up or down. */
export interface SightCone {
  readonly eye: Vec3;
  /** In radians, as a yaw: 0 looks along -Z. */
  readonly heading: number;
  readonly halfAngle: number;
  readonly range: number;
}

/** `placed` is the component's transform in the world. */
export function sightConeOf(
  { eyeHeight, angle, range }: PerceptionFields,
  placed: Transform,
): SightCone {
  const [x, , z] = rotated([0, 0, -1], placed.quaternion);
  return {
    eye: add(placed.position, [0, eyeHeight * placed.scale[1], 0]),
    heading: Math.atan2(-x, -z),
    halfAngle: (angle / 2) * RADIANS,
    range,
  };
}

export function isInCone({ eye, heading, halfAngle, range }: SightCone, point: Vec3): boolean {
  const [x, y, z] = [point[0] - eye[0], point[1] - eye[1], point[2] - eye[2]];
  const ahead = -x * Math.sin(heading) - z * Math.cos(heading);
  return Math.hypot(x, y, z) <= range && ahead >= Math.hypot(x, z) * Math.cos(halfAngle) - 1e-9;
}
