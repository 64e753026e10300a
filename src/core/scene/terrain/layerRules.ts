import { smoothstep } from '../../base/math/scalar';
import type { Region } from '../../model/heightfield/grid';
import type { Level } from '../../model/level/level';
import { LayerRule } from '../../model/terrain/sections';
import { withDefaults } from '../../records/schema';
import { constraintWeights, readSlopes } from './constraint';
import { readWaterDistances } from './distances';
import { readGround } from './ground';

/** How far a layer fades to either side of a limit at full softness: in metres, and in degrees. */
const [HEIGHT_FADE, SLOPE_FADE] = [2, 10];

/** Rises from 0 to 1 as `excess` passes 0, within `fade` to either side. */
const softStep = (excess: number, fade: number): number =>
  fade > 0 ? smoothstep(-fade, fade, excess) : Number(excess >= 0);

/** How much of a layer its rule asks for, from 0 to 1, for a region, row by row. */
export function readRuleWeights(level: Level, rule: LayerRule, region: Region): Float32Array {
  const { protect, confine, water, minHeight, maxHeight, minSlope, maxSlope } = rule;
  const { nearWater, softness } = withDefaults(LayerRule, rule);
  const weights = constraintWeights(level, { protect, confine, water }, region);
  const keepWithin = (
    values: ArrayLike<number>,
    fade: number,
    low?: number,
    high?: number,
  ): void => {
    for (let at = 0; at < weights.length; at++) {
      if (low !== undefined) weights[at] *= softStep(values[at] - low, fade);
      if (high !== undefined) weights[at] *= softStep(high - values[at], fade);
    }
  };
  if (minHeight !== undefined || maxHeight !== undefined)
    keepWithin(readGround(level, region), softness * HEIGHT_FADE, minHeight, maxHeight);
  // No ground is gentler than 0°, so that limit must not fade what is flat.
  if (minSlope || maxSlope !== undefined)
    keepWithin(readSlopes(level, region), softness * SLOPE_FADE, minSlope || undefined, maxSlope);
  if (nearWater > 0) {
    const fade = (softness * nearWater) / 2;
    keepWithin(readWaterDistances(level, region, nearWater), fade, undefined, nearWater - fade);
  }
  return weights;
}
