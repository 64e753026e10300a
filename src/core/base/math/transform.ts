import { mat4, quat, vec3 } from 'gl-matrix';
import { clamp, DEGREES, RADIANS, round4 } from './scalar';

export type Vec3 = [number, number, number];
export type Quat = [number, number, number, number];

export interface Transform {
  readonly position: Vec3;
  readonly quaternion: Quat;
  readonly scale: Vec3;
}

/** A transform as it is stored. `rotation` is Euler degrees in YXZ order. */
export interface Placed {
  readonly position?: Vec3;
  readonly rotation?: Vec3;
  readonly scale?: Vec3;
}

export interface Ray {
  readonly origin: Vec3;
  /** Of length 1. */
  readonly direction: Vec3;
}

// gl-matrix would allocate 32-bit arrays, which lose the fourth decimal a kilometre out.
export const newVec3 = (): Vec3 => [0, 0, 0];
export const newQuat = (): Quat => [0, 0, 0, 1];

export const IDENTITY: Transform = { position: newVec3(), quaternion: newQuat(), scale: [1, 1, 1] };

export const add = (a: Vec3, b: Vec3): Vec3 => vec3.add(newVec3(), a, b) as Vec3;
export const subtract = (a: Vec3, b: Vec3): Vec3 => vec3.subtract(newVec3(), a, b) as Vec3;
export const scaled = (a: Vec3, factor: number): Vec3 => vec3.scale(newVec3(), a, factor) as Vec3;
export const times = (a: Vec3, b: Vec3): Vec3 => vec3.multiply(newVec3(), a, b) as Vec3;
export const rotated = (a: Vec3, by: Quat): Vec3 => vec3.transformQuat(newVec3(), a, by) as Vec3;
export const turned = (a: Quat, by: Quat): Quat => quat.multiply(newQuat(), by, a) as Quat;
export const inverse = (a: Quat): Quat => quat.conjugate(newQuat(), a) as Quat;
export const roundVec3 = (a: Vec3): Vec3 => a.map(round4) as Vec3;
export const pointOn = (ray: Ray, distance: number): Vec3 =>
  add(ray.origin, scaled(ray.direction, distance));

/** The middle of the box around some points. */
export function centreOf(points: readonly Vec3[]): Vec3 {
  const [low, high] = [vec3.min, vec3.max].map((outermost) =>
    points.reduce<Vec3>(
      (edge, point) => outermost(newVec3(), edge, point) as Vec3,
      points[0] ?? newVec3(),
    ),
  );
  return scaled(add(low, high), 0.5);
}

const over = (a: Vec3, b: Vec3): Vec3 =>
  a.map((value, i) => (b[i] === 0 ? value : value / b[i])) as Vec3;

export function quaternionOf([x, y, z]: Vec3): Quat {
  const result = newQuat();
  quat.rotateY(result, result, y * RADIANS);
  quat.rotateX(result, result, x * RADIANS);
  quat.rotateZ(result, result, z * RADIANS);
  return result;
}

/** Of all the angles that give this rotation, those nearest to `near`. */
export function eulerOf(quaternion: Quat, near: Vec3 = newVec3()): Vec3 {
  const m = mat4.fromQuat(new Array<number>(16), quaternion);
  const level = Math.hypot(m[8], m[10]);
  const x = Math.atan2(clamp(-m[9], -1, 1), level) * DEGREES;
  let candidates: Vec3[];
  if (level > 1e-7) {
    const [y, z] = [Math.atan2(m[8], m[10]) * DEGREES, Math.atan2(m[1], m[5]) * DEGREES];
    candidates = [
      [x, y, z],
      [180 - x, y + 180, z + 180],
    ];
  } else {
    // Pointing straight up or down, yaw and roll turn about one axis: keep the roll.
    candidates = [[x, Math.atan2(-m[2], m[0]) * DEGREES + Math.sign(x) * near[2], near[2]]];
  }
  const unwound = candidates.map(
    (angles) => angles.map((angle, i) => angle + 360 * Math.round((near[i] - angle) / 360)) as Vec3,
  );
  return unwound.reduce((a, b) => (vec3.distance(b, near) < vec3.distance(a, near) - 1e-6 ? b : a));
}

export const transformOf = ({ position, rotation, scale }: Placed): Transform => ({
  position: position ?? IDENTITY.position,
  quaternion: rotation ? quaternionOf(rotation) : IDENTITY.quaternion,
  scale: scale ?? IDENTITY.scale,
});

export const transformPoint = (by: Transform, point: Vec3): Vec3 =>
  add(by.position, rotated(times(point, by.scale), by.quaternion));

/** Scales multiply per axis, so that no shear arises. */
export const compose = (parent: Transform, child: Transform): Transform => ({
  position: transformPoint(parent, child.position),
  quaternion: turned(child.quaternion, parent.quaternion),
  scale: times(parent.scale, child.scale),
});

/** The child that `compose` would turn into `world`. */
export const relativeTo = (parent: Transform, world: Transform): Transform => ({
  position: over(
    rotated(subtract(world.position, parent.position), inverse(parent.quaternion)),
    parent.scale,
  ),
  quaternion: turned(world.quaternion, inverse(parent.quaternion)),
  scale: over(world.scale, parent.scale),
});

/** Column-major, as three.js and glTF have it. */
export const matrixOf = ({ position, quaternion, scale }: Transform): number[] =>
  mat4.fromRotationTranslationScale(new Array<number>(16), quaternion, position, scale) as number[];

/** Stores a transform. A value that it does not change keeps the digits it had. */
export function withTransform<T extends Placed>(placed: T, next: Transform): T {
  const old = transformOf(placed);
  const keep = (before: Vec3, after: Vec3): Vec3 =>
    after.map((value, i) =>
      Math.abs(value - before[i]) < 1e-7 ? before[i] : round4(value),
    ) as Vec3;
  const angles = placed.rotation ?? newVec3();
  const unturned = Math.abs(quat.dot(old.quaternion, next.quaternion)) > 1 - 1e-13;
  return {
    ...placed,
    position: keep(old.position, next.position),
    rotation: unturned ? angles : keep(angles, eulerOf(next.quaternion, angles)),
    scale: keep(old.scale, next.scale),
  };
}

/** The record moved by an offset, in its parent's axes. */
export function shifted<T extends Placed>(placed: T, offset: Vec3): T {
  const transform = transformOf(placed);
  return withTransform(placed, { ...transform, position: add(transform.position, offset) });
}
