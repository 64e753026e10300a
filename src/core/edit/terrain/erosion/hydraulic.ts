import type { OnProgress } from '../../../base/progress';
import type { SecondThread } from '../../../base/secondThread';
import { blurred, stretched, type Raster } from '../../../model/heightfield/raster';
import { rainOn } from './rain';

export interface HydraulicErosion {
  readonly seed: number;
  /** 1 is a usual amount. */
  readonly amount: number;
  /** The width of the largest valleys, in samples. */
  readonly valleyWidth: number;
  /** From 0 to 1. */
  readonly sediment: number;
}

const DROPS_PER_SAMPLE = 0.3;
const CAPACITY = 0.6;
const SMALLEST_SIDE = 16;
/** A pass's drops are rounded up to a multiple of this. A seed's land depends on it. */
const BATCH = 20;

/**
 * Erodes on a coarse copy first and then on finer ones, so that broad valleys form with gullies in
 * their sides. `spacing` is the distance between samples, in the unit of the heights.
 */
export function erodedByRain(
  terrain: Raster,
  spacing: number,
  { seed, amount, valleyWidth, sediment }: HydraulicErosion,
  progress?: OnProgress,
  secondThread?: SecondThread,
): Float64Array {
  const { width, depth } = terrain;
  const heights = { width, depth, values: new Float64Array(terrain.values) };
  // A drop cuts a channel about four samples wide.
  const widest = Math.min(valleyWidth / 4, Math.min(width, depth) / SMALLEST_SIDE);
  let stride = 1;
  while (stride * 2 <= widest) stride *= 2;

  for (let earlier = 0; stride >= 1; stride /= 2) {
    const size = { width: Math.ceil(width / stride), depth: Math.ceil(depth / stride) };
    const unit = spacing * stride;
    const before = stretched(heights, size).values;
    for (let i = 0; i < before.length; i++) before[i] /= unit;
    const drops = BATCH * Math.ceil((before.length * DROPS_PER_SAMPLE * amount) / BATCH);
    const rain = { drops, seed, earlier, capacity: CAPACITY, deposit: 0.3 * sediment };
    // Each pass takes four times as long as the one before it.
    const report: OnProgress = (share) => progress?.((1 + 3 * share) / (4 * stride * stride));
    const work = {
      ...size,
      values: rainOn({ ...size, values: before }, rain, report, secondThread),
    };
    earlier += drops;
    for (let i = 0; i < before.length; i++) work.values[i] = (work.values[i] - before[i]) * unit;
    const { values: change } = stride > 1 ? blurred(stretched(work, terrain), stride / 2) : work;
    for (let i = 0; i < change.length; i++) heights.values[i] += change[i];
  }
  return heights.values;
}
