import type { MapBounds } from '../../base/math/plane';
import { clamp } from '../../base/math/scalar';
import type { Vec3 } from '../../base/math/transform';

export interface Box {
  readonly min: Vec3;
  readonly max: Vec3;
}

/** A place to get to. Standing anywhere in the box is enough, and at `point` is best. */
export interface Zone extends Box {
  readonly point: Vec3;
}

export const footprintOf = ({ min, max }: Box, margin = 0): MapBounds => ({
  minX: min[0] - margin,
  minZ: min[2] - margin,
  maxX: max[0] + margin,
  maxZ: max[2] + margin,
});

export const isInBox = ({ min, max }: Box, point: Vec3): boolean =>
  point.every((value, axis) => value >= min[axis] && value <= max[axis]);

/** Around x, y and z, three numbers at a time. */
export function boxAround(positions: ArrayLike<number>): Box {
  const min: Vec3 = [Infinity, Infinity, Infinity];
  const max: Vec3 = [-Infinity, -Infinity, -Infinity];
  for (let at = 0; at < positions.length; at++) {
    min[at % 3] = Math.min(min[at % 3], positions[at]);
    max[at % 3] = Math.max(max[at % 3], positions[at]);
  }
  return { min, max };
}

/** How far the floor may be below a place, and above it. Less than a storey, so that floors stay apart. */
const [BELOW, ABOVE] = [1.8, 0.8];
/** From a zone's point to its side, at most, since every tile under it is built. */
const WIDEST_REACH = 40;

/** The floor at a point, or within `reach` of the things that stand there. */
export function zoneAround(point: Vec3, reach: number, things: readonly Box[] = []): Zone {
  const { min, max } = boxAround([...point, ...things.flatMap(({ min, max }) => [...min, ...max])]);
  const near = (value: number, axis: number): number =>
    clamp(value, point[axis] - WIDEST_REACH, point[axis] + WIDEST_REACH);
  return {
    point,
    min: [near(min[0] - reach, 0), min[1] - BELOW, near(min[2] - reach, 2)],
    max: [near(max[0] + reach, 0), Math.max(max[1], point[1] + ABOVE), near(max[2] + reach, 2)],
  };
}
