import { vec3 } from 'gl-matrix';
import { newVec3, type Vec3 } from '../../base/math/transform';
import { heightOver, type Cutter, type Plane } from './cutters';

/** Convex and flat. */
export type Polygon = readonly Vec3[];

/** In metres. A corner this close to a plane lies in it. */
const EPSILON = 1e-5;

const isOutside = (polygon: Polygon, plane: Plane): boolean =>
  polygon.every((corner) => heightOver(plane, corner) > -EPSILON);

/** The parts of a polygon inside and outside a plane that it crosses. */
function split(polygon: Polygon, plane: Plane): [inside: Polygon, outside: Polygon] {
  const [inside, outside]: Vec3[][] = [[], []];
  polygon.forEach((to, at) => {
    const from = polygon.at(at - 1)!;
    const [before, after] = [heightOver(plane, from), heightOver(plane, to)];
    if (Math.min(before, after) <= -EPSILON && Math.max(before, after) >= EPSILON) {
      const crossing = vec3.lerp(newVec3(), from, to, before / (before - after)) as Vec3;
      inside.push(crossing);
      outside.push(crossing);
    }
    if (after < EPSILON) inside.push(to);
    if (after > -EPSILON) outside.push(to);
  });
  return [inside, outside];
}

/** What is left of a polygon. If the cutter misses it, that is the polygon itself. */
export function cutPolygon(polygon: Polygon, { planes }: Cutter): Polygon[] {
  if (planes.some((plane) => isOutside(polygon, plane))) return [polygon];
  const kept: Polygon[] = [];
  let rest = polygon;
  for (const plane of planes) {
    if (isOutside(rest, plane)) return [polygon];
    if (rest.every((corner) => heightOver(plane, corner) < EPSILON)) continue;
    const [inside, outside] = split(rest, plane);
    kept.push(outside);
    rest = inside;
  }
  return kept;
}
