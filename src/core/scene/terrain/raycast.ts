import type { Level } from '../../model/level/level';
import { pointOn, type Ray, type Vec3 } from '../../base/math/transform';
import { gridOf, xOf, zOf } from '../../model/heightfield/grid';
import { groundHeight } from './ground';

const FARTHEST = 20_000;

/** Where a ray first meets the ground or, in a level without terrain, the plane at height 0. */
export function raycastGround(level: Level, ray: Ray): Vec3 | undefined {
  const { origin, direction } = ray;
  const grid = gridOf(level);
  if (!grid) {
    const distance = -origin[1] / direction[1];
    return distance >= 0 && distance < FARTHEST
      ? ([...pointOn(ray, distance)].with(1, 0) as Vec3)
      : undefined;
  }

  let [near, far] = [0, FARTHEST];
  const bounds = [
    [0, xOf(grid, 0), xOf(grid, grid.width - 1)],
    [2, zOf(grid, 0), zOf(grid, grid.depth - 1)],
  ];
  for (const [axis, low, high] of bounds) {
    const [a, b] = [low, high].map((edge) => (edge - origin[axis]) / (direction[axis] || 1e-12));
    [near, far] = [Math.max(near, Math.min(a, b)), Math.min(far, Math.max(a, b))];
  }
  const clearance = (distance: number): number => {
    const [x, y, z] = pointOn(ray, distance);
    return y - groundHeight(level, x, z);
  };
  if (near > far || clearance(near) < 0) return undefined;

  // Strides are long high above the ground, and shrink to half a sample close to it.
  let [above, below] = [near, near];
  for (let gap = clearance(near); gap > 0; gap = clearance(below)) {
    if (below >= far) return undefined;
    above = below;
    below = Math.min(far, below + Math.max(grid.spacing / 2, gap / 5));
  }
  for (let step = 0; step < 24; step++) {
    const middle = (above + below) / 2;
    if (clearance(middle) > 0) above = middle;
    else below = middle;
  }
  const [x, , z] = pointOn(ray, below);
  return [x, groundHeight(level, x, z), z];
}
