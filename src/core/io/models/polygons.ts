import earcut from 'earcut';
import type { Vec3 } from '../../base/math/transform';

/** Newell's normal, which also suits a concave or bent polygon. Its length is twice the area. */
export function polygonNormal(points: readonly Vec3[]): Vec3 {
  const normal: Vec3 = [0, 0, 0];
  points.forEach((a, at) => {
    const b = points[(at + 1) % points.length];
    normal[0] += (a[1] - b[1]) * (a[2] + b[2]);
    normal[1] += (a[2] - b[2]) * (a[0] + b[0]);
    normal[2] += (a[0] - b[0]) * (a[1] + b[1]);
  });
  return normal;
}

/** The corners of triangles that cover a polygon exactly, and face the way that it does. */
export function triangulate(points: readonly Vec3[], normal: Vec3): number[] {
  if (points.length === 3) return [0, 1, 2];
  const [x, y, z] = [Math.abs(normal[0]), Math.abs(normal[1]), Math.abs(normal[2])];
  const axis = x >= y && x >= z ? 0 : y >= z ? 1 : 2;
  const [u, v] = [(axis + 1) % 3, (axis + 2) % 3];
  /** Positive if three corners turn the way that the polygon does. */
  const turn = (a: Vec3, b: Vec3, c: Vec3): number =>
    normal[axis] * ((b[u] - a[u]) * (c[v] - a[v]) - (b[v] - a[v]) * (c[u] - a[u]));
  // A bent quad's shape depends on its diagonal, and modelling programs draw it from the first corner.
  if (
    points.length === 4 &&
    turn(points[0], points[1], points[2]) > 0 &&
    turn(points[0], points[2], points[3]) > 0
  )
    return [0, 1, 2, 0, 2, 3];
  const corners = earcut(points.flatMap((point) => [point[u], point[v]]));
  let winding = 0;
  for (let at = 0; at < corners.length; at += 3)
    winding += turn(points[corners[at]], points[corners[at + 1]], points[corners[at + 2]]);
  return winding < 0 ? corners.reverse() : corners;
}
