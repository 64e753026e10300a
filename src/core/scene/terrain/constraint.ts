import { clamp, DEGREES } from '../../base/math/scalar';
import { FULL_WEIGHT, maskChannel, readSamples } from '../../model/heightfield/channel';
import {
  columnOf,
  gridOf,
  grown,
  rowOf,
  type Grid,
  type Region,
} from '../../model/heightfield/grid';
import type { Level } from '../../model/level/level';
import type { Constraint } from '../../model/terrain/constraint';
import { readGround } from './ground';
import { readWater } from './water';

/** The steepness of the ground in degrees, for a region, row by row. */
export function readSlopes(level: Level, region: Region = gridOf(level)!): Float32Array {
  const grid = gridOf(level)!;
  const outer = grown(grid, region, 1);
  const ground = readGround(level, outer);
  const slopes = new Float32Array(region.width * region.depth);
  for (let row = region.row - outer.row, index = 0; index < slopes.length; row++) {
    const [north, south] = [Math.max(row - 1, 0), Math.min(row + 1, outer.depth - 1)];
    for (
      let step = 0, column = region.column - outer.column;
      step < region.width;
      step++, column++
    ) {
      const west = Math.max(column - 1, 0);
      const east = Math.min(column + 1, outer.width - 1);
      const dx =
        (ground[row * outer.width + east] - ground[row * outer.width + west]) / (east - west);
      const dz =
        (ground[south * outer.width + column] - ground[north * outer.width + column]) /
        (south - north);
      slopes[index++] = Math.atan(Math.sqrt(dx * dx + dz * dz) / grid.spacing) * DEGREES;
    }
  }
  return slopes;
}

/** How much of an effect each sample of a region takes: 0 where it is fully protected, up to 1. */
export function constraintWeights(
  level: Level,
  constraint: Constraint,
  region: Region = gridOf(level)!,
): Float32Array {
  const {
    protect = [],
    confine = [],
    minHeight,
    maxHeight,
    minSlope,
    maxSlope,
    water = 'any',
  } = constraint;
  const weights = new Float32Array(region.width * region.depth).fill(1);
  const scale = (values: ArrayLike<number>, share: (value: number) => number): void => {
    for (let index = 0; index < weights.length; index++) weights[index] *= share(values[index]);
  };
  const within =
    (low = -Infinity, high = Infinity) =>
    (value: number) =>
      Number(value >= low && value <= high);
  for (const mask of protect)
    scale(readSamples(level, maskChannel(mask), region), (value) => 1 - value / FULL_WEIGHT);
  for (const mask of confine)
    scale(readSamples(level, maskChannel(mask), region), (value) => value / FULL_WEIGHT);
  if (minHeight !== undefined || maxHeight !== undefined)
    scale(readGround(level, region), within(minHeight, maxHeight));
  if (minSlope !== undefined || maxSlope !== undefined)
    scale(readSlopes(level, region), within(minSlope, maxSlope));
  if (water !== 'any')
    scale(readWater(level, region), (surface) =>
      Number(Number.isNaN(surface) === (water === 'out')),
    );
  return weights;
}

/**
 * The least of the weights at the four samples around a point, so that nothing leaks over the edge of
 * a protected area. They are those of `region`, row by row.
 */
export function leastAround(
  grid: Grid,
  region: Region,
  weights: ArrayLike<number>,
  x: number,
  z: number,
): number {
  const { width, depth } = region;
  const column = clamp(Math.floor(columnOf(grid, x)) - region.column, 0, width - 2);
  const row = clamp(Math.floor(rowOf(grid, z)) - region.row, 0, depth - 2);
  const at = row * width + column;
  return Math.min(weights[at], weights[at + 1], weights[at + width], weights[at + width + 1]);
}
