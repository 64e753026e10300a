import { gridOf, grown, type Grid, type Region } from '../../model/heightfield/grid';
import type { Level } from '../../model/level/level';
import { readWater } from './water';

/** In samples. It bounds the work for each chunk on a very fine terrain. */
const MAX_REACH = 128;

/** How many samples it takes to see `metres` away. */
export const samplesIn = (grid: Grid, metres: number): number =>
  Math.min(Math.ceil(metres / grid.spacing), MAX_REACH);

/**
 * For each sample of `region`, the distance in samples to the nearest one of `outer` that `isSource`
 * picks by its index there. Past `reach` it is Infinity, so it does not depend on the region.
 */
export function distancesTo(
  isSource: (index: number) => boolean,
  outer: Region,
  region: Region,
  reach: number,
): Float32Array {
  const { width, depth } = outer;
  const distances = new Float32Array(region.width * region.depth).fill(Infinity);
  const inColumn = new Uint8Array(width * depth);
  let hasSource = false;
  for (let at = 0; at < inColumn.length; at++) {
    if (isSource(at)) hasSource = true;
    else inColumn[at] = at < width ? reach + 1 : Math.min(inColumn[at - width], reach) + 1;
  }
  if (!hasSource) return distances;
  for (let at = inColumn.length - width - 1; at >= 0; at--)
    inColumn[at] = Math.min(inColumn[at], inColumn[at + width] + 1);

  for (let row = 0, to = 0; row < region.depth; row++) {
    const start = (region.row - outer.row + row) * width;
    for (let step = 0; step < region.width; step++, to++) {
      const column = region.column - outer.column + step;
      let nearest = reach * reach + 1;
      for (let aside = 0; aside * aside < nearest; aside++) {
        const west = column >= aside ? inColumn[start + column - aside] : Infinity;
        const east = column + aside < width ? inColumn[start + column + aside] : Infinity;
        const down = Math.min(west, east);
        nearest = Math.min(nearest, aside * aside + down * down);
      }
      if (nearest <= reach * reach) distances[to] = Math.sqrt(nearest);
    }
  }
  return distances;
}

/** How far each sample of a region is from one under water, in metres. Past `reach` it may be Infinity. */
export function readWaterDistances(level: Level, region: Region, reach: number): Float32Array {
  const grid = gridOf(level)!;
  const margin = samplesIn(grid, reach);
  const outer = grown(grid, region, margin);
  const water = readWater(level, outer);
  const distances = distancesTo((at) => !Number.isNaN(water[at]), outer, region, margin);
  for (let at = 0; at < distances.length; at++) distances[at] *= grid.spacing;
  return distances;
}
