import { vec3 } from 'gl-matrix';
import { newVec3, pointOn, subtract, type Ray, type Vec3 } from './transform';

/** Where a ray crosses the plane through `point`. `undefined` if it runs along it, or away. */
export function crossing(ray: Ray, point: Vec3, normal: Vec3): Vec3 | undefined {
  const distance = vec3.dot(subtract(point, ray.origin), normal) / vec3.dot(ray.direction, normal);
  return distance > 0 && distance < 1e6 ? pointOn(ray, distance) : undefined;
}

/** Seen more nearly edge-on than this, a ring is too thin to be followed around. */
const EDGE_ON = 0.2;

/** How far, in radians, a pointer going from one ray to another turns a ring of some radius. */
export function ringTurn(centre: Vec3, axis: Vec3, radius: number, from: Ray, to: Ray): number {
  const facing = Math.abs(vec3.dot(axis, from.direction)) > EDGE_ON;
  const [a, b] = [from, to].map((ray) => crossing(ray, centre, facing ? axis : from.direction));
  if (!a || !b) return 0;
  if (!facing) {
    const tangent = vec3.cross(newVec3(), from.direction, axis);
    return vec3.dot(subtract(b, a), tangent) / radius;
  }
  const [before, after] = [subtract(a, centre), subtract(b, centre)];
  return Math.atan2(vec3.dot(vec3.cross(newVec3(), before, after), axis), vec3.dot(before, after));
}
