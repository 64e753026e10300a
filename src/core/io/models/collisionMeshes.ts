import quickHull from 'quickhull3d';
import { vec3 } from 'gl-matrix';
import { scaled, subtract, type Vec3 } from '../../base/math/transform';
import type { CollisionMesh } from '../../scene/entities/collisionShapes';

/** A hull is made of at most this many points, which keeps a scanned model's cheap. */
const MAX_HULL_POINTS = 512;
/** In metres. A flat model gets this much, since a hull needs a volume. */
const MIN_THICKNESS = 0.01;

/** With each position once, and without the triangles that this collapses. */
export function welded({ positions, indices }: CollisionMesh): CollisionMesh {
  const numbers = new Map<string, number>();
  const [points, corners]: number[][] = [[], []];
  const renumbered = new Int32Array(positions.length / 3).fill(-1);
  const numberOf = (vertex: number): number => {
    if (renumbered[vertex] >= 0) return renumbered[vertex];
    const [x, y, z] = [positions[3 * vertex], positions[3 * vertex + 1], positions[3 * vertex + 2]];
    const key = `${Math.round(x * 1e5)} ${Math.round(y * 1e5)} ${Math.round(z * 1e5)}`;
    if (!numbers.has(key)) numbers.set(key, points.push(x, y, z) / 3 - 1);
    return (renumbered[vertex] = numbers.get(key)!);
  };
  for (let at = 0; at < indices.length; at += 3) {
    const [a, b, c] = [numberOf(indices[at]), numberOf(indices[at + 1]), numberOf(indices[at + 2])];
    if (a !== b && b !== c && a !== c) corners.push(a, b, c);
  }
  return { positions: new Float32Array(points), indices: new Uint32Array(corners) };
}

/** The vertex that lies farthest in each of many directions, spread evenly over a sphere. */
function outermostVertices(positions: Float32Array): number[] {
  const farthest = Array.from({ length: MAX_HULL_POINTS }, (_, step) => {
    const y = 1 - (2 * step + 1) / MAX_HULL_POINTS;
    const [radius, angle] = [Math.sqrt(1 - y * y), step * Math.PI * (3 - Math.sqrt(5))];
    const [x, z] = [radius * Math.cos(angle), radius * Math.sin(angle)];
    let [best, reach] = [0, -Infinity];
    for (let at = 0; at < positions.length; at += 3) {
      const along = x * positions[at] + y * positions[at + 1] + z * positions[at + 2];
      if (along > reach) [best, reach] = [at / 3, along];
    }
    return best;
  });
  return [...new Set(farthest)];
}

function hullAround(points: readonly Vec3[]): CollisionMesh {
  const positions = new Float32Array(points.flat());
  return welded({ positions, indices: new Uint32Array(quickHull([...points]).flat()) });
}

/** Whether the points span less than a millimetre across some plane. */
function areFlat(points: readonly Vec3[]): boolean {
  let offsets = points.map((point) => subtract(point, points[0]));
  for (let dimension = 0; dimension < 3; dimension++) {
    const longest = offsets.reduce((a, b) => (vec3.length(b) > vec3.length(a) ? b : a));
    if (vec3.length(longest) < MIN_THICKNESS / 10) return true;
    const axis = scaled(longest, 1 / vec3.length(longest));
    offsets = offsets.map((offset) => subtract(offset, scaled(axis, vec3.dot(offset, axis))));
  }
  return false;
}

export function convexHull({ positions }: Pick<CollisionMesh, 'positions'>): CollisionMesh {
  const count = positions.length / 3;
  const vertices =
    count > MAX_HULL_POINTS
      ? outermostVertices(positions)
      : Array.from({ length: count }, (_, at) => at);
  const points = vertices.map((at) => [...positions.subarray(3 * at, 3 * at + 3)] as Vec3);
  if (!areFlat(points)) return hullAround(points);
  const thickened = [0, 1, 2].flatMap((axis) =>
    points.map((point) => point.with(axis, point[axis] - MIN_THICKNESS) as Vec3),
  );
  return hullAround([...points, ...thickened]);
}
