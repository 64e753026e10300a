import type { Level } from '../../model/level/level';
import { connectedArea, neighboursOf, spillLevels } from './basins';
import { setWater, type Influence } from '../../scene/terrain/blend';
import { HEIGHTS, readSamples } from '../../model/heightfield/channel';
import { gridOf, type Grid } from '../../model/heightfield/grid';
import { readHeights, readPaintedWater } from '../../model/heightfield/heights';

/** Under water, with the height of its surface in metres. */
export interface Pool {
  readonly samples: readonly number[];
  readonly surface: number;
}

/** Runs downhill until `arrived`, or until the ground drains nowhere. */
function descend(
  grid: Grid,
  heights: ArrayLike<number>,
  start: number,
  arrived: (at: number) => boolean,
): number {
  let at = start;
  while (!arrived(at)) {
    const lowest = neighboursOf(grid, at).reduce((a, b) => (heights[b] < heights[a] ? b : a), at);
    if (lowest === at) break;
    at = lowest;
  }
  return at;
}

/** The basin that a sample lies in or drains into, full to the brim. Without one, it has no samples. */
export function basinAt(level: Level, start: number): Pool {
  const grid = gridOf(level)!;
  const values = readSamples(level, HEIGHTS);
  const spills = spillLevels({ ...grid, values });
  const isSunken = (at: number): boolean => spills[at] > values[at];
  const inside = descend(grid, values, start, isSunken);
  return {
    samples: connectedArea(grid, inside, isSunken, new Uint8Array(values.length)),
    surface: grid.heightOffset + spills[inside] * grid.heightStep,
  };
}

/** What water would cover if it rose to `surface` just below a sample. */
export function poolBelow(level: Level, start: number, surface: number): Pool {
  const grid = gridOf(level)!;
  const heights = readHeights(level);
  const isLower = (at: number): boolean => heights[at] < surface - grid.heightStep / 2;
  const inside = descend(grid, heights, start, isLower);
  return { samples: connectedArea(grid, inside, isLower, new Uint8Array(heights.length)), surface };
}

/** The painted water that a sample lies in, to be drained: its surface is NaN. */
export function drainedAt(level: Level, start: number): Pool {
  const [heights, water] = [readHeights(level), readPaintedWater(level)];
  const isWet = (at: number): boolean => water[at] === water[start] && water[at] > heights[at];
  const samples = connectedArea(gridOf(level)!, start, isWet, new Uint8Array(water.length));
  return { samples, surface: NaN };
}

/**
 * Writes pools, each one sample past its shore so that the surface meets the bank between samples.
 * Water that stands higher on that bank belongs to another pool, and stays.
 */
export function withPools(level: Level, influence: Influence, pools: readonly Pool[]): Level {
  const grid = gridOf(level)!;
  const heights = readHeights(level);
  const water = readPaintedWater(level);
  for (const { samples, surface } of pools) {
    for (const at of samples) {
      for (const bank of neighboursOf(grid, at))
        if (!(water[bank] > heights[bank])) water[bank] = surface;
    }
    for (const at of samples) water[at] = surface;
  }
  return setWater(level, influence, (_, at) => water[at]);
}
