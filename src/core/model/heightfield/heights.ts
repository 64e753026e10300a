import type { Level } from '../level/level';
import { HEIGHTS, readSamples, WATER, writeSamples } from './channel';
import { gridOf, type Region } from './grid';

/** The base heights of a region in metres, row by row. */
export function readHeights(level: Level, region?: Region): Float64Array {
  const { heightOffset, heightStep } = gridOf(level)!;
  const heights = new Float64Array(readSamples(level, HEIGHTS, region));
  for (let i = 0; i < heights.length; i++) heights[i] = heightOffset + heights[i] * heightStep;
  return heights;
}

export function writeHeights(level: Level, heights: ArrayLike<number>, region?: Region): Level {
  const { heightOffset, heightStep } = gridOf(level)!;
  const samples = new Float64Array(heights.length);
  for (let i = 0; i < samples.length; i++) samples[i] = (heights[i] - heightOffset) / heightStep;
  return writeSamples(level, HEIGHTS, samples, region);
}

/** A water sample of 0 is dry, so heights from the offset up are stored one higher. */
const DRY = 0;

/** The heights of the painted water's surface in metres, with NaN where there is none. */
export function readPaintedWater(level: Level, region?: Region): Float64Array {
  const { heightOffset, heightStep } = gridOf(level)!;
  const water = new Float64Array(readSamples(level, WATER, region));
  for (let i = 0; i < water.length; i++) {
    const sample = water[i];
    water[i] =
      sample === DRY ? NaN : heightOffset + (sample > 0 ? sample - 1 : sample) * heightStep;
  }
  return water;
}

export function writePaintedWater(level: Level, water: ArrayLike<number>, region?: Region): Level {
  const { heightOffset, heightStep } = gridOf(level)!;
  const samples = new Float64Array(water.length);
  for (let i = 0; i < samples.length; i++) {
    const steps = Math.round((water[i] - heightOffset) / heightStep);
    samples[i] = Number.isNaN(steps) ? DRY : steps >= 0 ? steps + 1 : steps;
  }
  return writeSamples(level, WATER, samples, region);
}
