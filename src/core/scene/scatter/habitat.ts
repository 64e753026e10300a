import { createNoise2D, type NoiseFunction2D } from 'simplex-noise';
import { clamp, lerp, smoothstep } from '../../base/math/scalar';
import { memoized } from '../../base/memo';
import { seededRandom } from '../../base/random';
import { chunkAt, HEIGHTS, maskChannel, WATER } from '../../model/heightfield/channel';
import { chunksIn, gridOf, grown, type Grid, type Region } from '../../model/heightfield/grid';
import { CONSTRAINT_RANGES, restrictionsIn } from '../../model/terrain/constraint';
import { courseIndexOf } from '../graphs/courseIndex';
import { clearedAt } from '../graphs/courses';
import { constraintWeights, leastAround } from '../terrain/constraint';
import { distancesTo, readWaterDistances, samplesIn } from '../terrain/distances';
import { readLayerShares } from '../terrain/layers';
import { erasureFinder } from './erasures';
import { distanceFrom } from './footprint';
import type { Land } from './land';
import { CLEARANCES, obstaclesIn } from './obstacles';
import type { ScatterPlan } from './plans';
import { areaOfRegion } from './ruleCells';

/** The chance that a rule uses a spot, from 0 to 1. */
export type Habitat = (x: number, z: number) => number;

/** How much of a rule grows `inset` metres inside its edge. */
const edgeShare = (inset: number, edgeWidth: number): number =>
  edgeWidth > 0 ? clamp(inset / edgeWidth, 0, 1) : Number(inset >= 0);

/** The shore lies somewhere between a wet sample and a dry one, so it is taken to be at the dry one. */
const fromShore = ({ waterDistance }: ScatterPlan, grid: Grid): number =>
  waterDistance + grid.spacing;

/** How far from a sample, in samples, a change can matter to what a rule grows there. */
export function reachOf(plan: ScatterPlan, grid: Grid): number {
  const kept = Math.max(...CLEARANCES.map((key) => plan[key]));
  const water = plan.waterDistance > 0 ? fromShore(plan, grid) : 0;
  // A slope is worked out from the samples on either side.
  return 1 + Math.ceil((Math.max(kept, water) + plan.edgeWidth) / grid.spacing);
}

function allowedWeights({ level }: Land, plan: ScatterPlan, region: Region): Float32Array {
  const weights = constraintWeights(level, plan, region);
  for (const [layer, isWanted] of [
    [plan.layer, true],
    [plan.avoidLayer, false],
  ] as const) {
    if (!layer) continue;
    const shares = readLayerShares(level, layer, region);
    for (let at = 0; at < weights.length; at++)
      weights[at] *= isWanted ? shares[at] : 1 - shares[at];
  }
  return weights;
}

/** A chunk is read for each of its neighbours and again with each dab, so it is worth keeping decoded. */
function keepDecoded({ level }: Land, plan: ScatterPlan, region: Region): void {
  const readsWater = plan.water !== 'any' || plan.waterDistance > 0;
  const readsGround = readsWater || CONSTRAINT_RANGES.some((key) => plan[key] !== undefined);
  const channels = [
    ...[...plan.protect, ...plan.confine].map(maskChannel),
    ...(readsGround ? [HEIGHTS] : []),
    ...(readsWater ? [WATER] : []),
  ];
  const grid = gridOf(level)!;
  for (const place of chunksIn(grown(grid, region, 1)))
    for (const channel of channels) void chunkAt(level, channel, place).samples;
}

/** What the terrain allows at each sample of a region. */
function terrainWeights(land: Land, plan: ScatterPlan, region: Region): Float32Array {
  const { edgeWidth } = plan;
  const grid = gridOf(land.level)!;
  const margin = samplesIn(grid, edgeWidth);
  const outer = grown(grid, region, margin);
  keepDecoded(land, plan, outer);
  const allowed = allowedWeights(land, plan, outer);
  const weights =
    margin === 0
      ? allowed
      : distancesTo((at) => allowed[at] === 0, outer, region, margin).map((inset, at) => {
          const row = region.row - outer.row + Math.floor(at / region.width);
          const column = region.column - outer.column + (at % region.width);
          return allowed[row * outer.width + column] * edgeShare(inset * grid.spacing, edgeWidth);
        });
  if (plan.waterDistance > 0) {
    const kept = fromShore(plan, grid);
    const distances = readWaterDistances(land.level, region, kept + edgeWidth);
    for (let at = 0; at < weights.length; at++)
      weights[at] *= edgeShare(distances[at] - kept, edgeWidth);
  }
  return weights;
}

const clumpNoiseOf = memoized(({ seed }: ScatterPlan): NoiseFunction2D =>
  createNoise2D(seededRandom(seed)),
);

/** What roads, rows, buildings, the eraser and clumping allow, which is exact between samples. */
function pointWeights(land: Land, plan: ScatterPlan, region: Region): Habitat {
  const { level } = land;
  const { edgeWidth, clumping, clumpSize } = plan;
  const grid = gridOf(level)!;
  const isErased = erasureFinder(level, plan.id, areaOfRegion(grid, region));
  const hasCourses = courseIndexOf(level).byChunk.size > 0;
  const noise = clumping > 0 ? clumpNoiseOf(plan) : undefined;
  const obstacles = CLEARANCES.filter((key) => plan[key] > 0).flatMap((key) =>
    obstaclesIn(land, key, areaOfRegion(grid, region, plan[key] + edgeWidth)).map((footprint) => ({
      footprint,
      kept: plan[key],
    })),
  );
  return (x, z) => {
    if (isErased?.(x, z) || (hasCourses && clearedAt(level, x, z))) return 0;
    let inset = Infinity;
    for (const { footprint, kept } of obstacles)
      inset = Math.min(inset, distanceFrom(footprint, x, z) - kept);
    const clump = noise ? smoothstep(-0.2, 0.3, noise(x / clumpSize / 2, z / clumpSize / 2)) : 1;
    return edgeShare(inset, edgeWidth) * lerp(1, clump, clumping);
  };
}

/** A rule's habitat between the samples of a region. Absent if the terrain allows it nowhere there. */
export function habitatIn(land: Land, plan: ScatterPlan, region: Region): Habitat | undefined {
  const asksTerrain = restrictionsIn(plan) || plan.layer || plan.avoidLayer || plan.waterDistance;
  if (!asksTerrain) return pointWeights(land, plan, region);
  const weights = terrainWeights(land, plan, region);
  if (!weights.some((weight) => weight > 0)) return undefined;
  const [grid, weightAt] = [gridOf(land.level)!, pointWeights(land, plan, region)];
  return (x, z) => {
    const allowed = leastAround(grid, region, weights, x, z);
    return allowed > 0 ? allowed * weightAt(x, z) : 0;
  };
}

/** The same at each sample of a region, row by row. */
export function readHabitat(land: Land, plan: ScatterPlan, region: Region): Float32Array {
  const { spacing } = gridOf(land.level)!;
  const { minX, minZ } = areaOfRegion(gridOf(land.level)!, region);
  const weightAt = pointWeights(land, plan, region);
  return terrainWeights(land, plan, region).map((allowed, at) => {
    const [column, row] = [at % region.width, Math.floor(at / region.width)];
    return allowed > 0 ? allowed * weightAt(minX + column * spacing, minZ + row * spacing) : 0;
  });
}
