import type { Doodad } from '../../../model/doodads/cell';
import { withDoodadsAdded } from '../../../scene/doodads/doodads';
import { clearedAt } from '../../../scene/graphs/courses';
import type { Level } from '../../../model/level/level';
import { smoothstep } from '../../../base/math/scalar';
import { seededRandom } from '../../../base/random';
import { readSlopes } from '../../../scene/terrain/constraint';
import { gridOf } from '../../../model/heightfield/grid';
import { readGround } from '../../../scene/terrain/ground';
import { fractalNoise } from '../../terrain/noise';
import { blurred, rasterOf } from '../../../model/heightfield/raster';
import { readWater } from '../../../scene/terrain/water';
import { withCoats } from '../painted';
import { islandSites, type IslandScale } from './plan';

export const ROAD_LAYER = 'dirt';

/** What decides what grows where. Each has a value per sample. */
export interface Survey {
  /** In units of the map. */
  readonly heights: ArrayLike<number>;
  readonly slopes: ArrayLike<number>;
  /** These three go from 0 to 1. */
  readonly wetness: ArrayLike<number>;
  readonly gullies: ArrayLike<number>;
  readonly forest: ArrayLike<number>;
}

export function survey(level: Level, scale: IslandScale, seed: number): Survey {
  const grid = gridOf(level)!;
  const heights = readGround(level).map((height) => height / scale.unit);
  const slopes = readSlopes(level);
  const isWet = readWater(level).map((surface) => Number(!Number.isNaN(surface)));
  const wetness = blurred({ ...grid, values: isWet }, scale.size / 110).values;
  const around = blurred({ ...grid, values: heights }, scale.size / 130).values;
  const gullies = around.map((mean, i) => smoothstep(0.0002, 0.0018, mean - heights[i]));

  const groves = fractalNoise(seed + 4, { octaves: 3 });
  const { start, hilltop, hilltopRadius } = islandSites(scale);
  const forest = rasterOf(grid, (column, row, i) => {
    const from = ([x, z]: number[]): number =>
      Math.hypot(column * scale.spacing - x, row * scale.spacing - z) / hilltopRadius;
    const foothills = smoothstep(0.05, 0.1, heights[i]) * 0.3;
    return (
      smoothstep(-0.1, 0.14, groves(scale.onMap(column) * 7, scale.onMap(row) * 7) + foothills) *
      smoothstep(0.011, 0.02, heights[i]) *
      smoothstep(0.21, 0.14, heights[i]) *
      smoothstep(44, 33, slopes[i]) *
      smoothstep(0.15, 0, wetness[i]) *
      smoothstep(1.6, 2.6, from(hilltop)) *
      smoothstep(0.8, 1.6, from(start))
    );
  }).values;
  return { heights, slopes, wetness, gullies, forest };
}

export function withGroundCover(
  level: Level,
  scale: IslandScale,
  land: Survey,
  seed: number,
): Level {
  const { heights, slopes, wetness, gullies, forest } = land;
  const patches = fractalNoise(seed + 5, { octaves: 4, roughness: 0.55 });
  const patchiness = rasterOf(gridOf(level)!, (column, row) =>
    patches(scale.onMap(column) * 12, scale.onMap(row) * 12),
  ).values;
  const beach = (i: number): number =>
    smoothstep(0.0115, 0.008, heights[i] + 0.003 * patchiness[i]);
  const alpine = (i: number): number => smoothstep(0.13, 0.22, heights[i] + 0.04 * patchiness[i]);
  const painted = withCoats(level, 'layers', [
    { id: 'grass', color: '#76a346', weight: () => 1 },
    {
      id: 'meadow',
      color: '#a9b857',
      weight: (_, __, i) => 0.85 * smoothstep(-0.15, 0.5, patchiness[i] - gullies[i]),
    },
    {
      id: 'moss',
      color: '#47733a',
      weight: (_, __, i) => Math.max(0.85 * forest[i], 0.6 * gullies[i]),
    },
    {
      id: 'sand',
      color: '#e8d7a8',
      weight: (_, __, i) => Math.max(beach(i), smoothstep(0.12, 0.5, wetness[i])),
    },
    {
      id: ROAD_LAYER,
      color: '#b39a72',
      weight: (_, __, i) => 0.45 * gullies[i] * smoothstep(26, 38, slopes[i]),
    },
    {
      id: 'rock',
      color: '#87868a',
      weight: (_, __, i) => smoothstep(38, 47, slopes[i] + 36 * alpine(i) - 6 * gullies[i]),
    },
    {
      id: 'snow',
      color: '#f6f9fd',
      weight: (_, __, i) =>
        smoothstep(0.225, 0.26, heights[i] + 0.03 * patchiness[i] + 0.05 * gullies[i]) *
        smoothstep(72, 54, slopes[i]),
    },
  ]);
  return withCoats(painted, 'masks', [
    { id: 'forest', color: '#3ddc97', weight: (_, __, i) => forest[i] },
  ]);
}

const TREE_SPACING = 3.6;
const MAX_PLOTS_ACROSS = 256;

/** What grows on a plot, if anything, by a number from 0 to 1 that is drawn for it. */
function plantFor(
  { heights, slopes, wetness, forest }: Survey,
  i: number,
  luck: number,
): string | undefined {
  if (wetness[i] > 0.6) return undefined;
  if (luck < 0.72 * forest[i]) {
    const pick = luck / (0.72 * forest[i]);
    if (pick < smoothstep(0.04, 0.075, heights[i])) return 'pine';
    return pick > 0.72 ? 'birch' : pick > 0.6 ? 'bush' : 'oak';
  }
  const rare = 1 - luck;
  const isStony = (slopes[i] > 24 && slopes[i] < 38) || wetness[i] > 0.2;
  if (rare < (isStony ? 0.05 : 0.005) && heights[i] < 0.25) return 'rock';
  const isMeadow = heights[i] > 0.013 && heights[i] < 0.16 && slopes[i] < 28 && wetness[i] < 0.1;
  return isMeadow && rare < 0.04 ? (rare < 0.013 ? 'oak' : 'bush') : undefined;
}

/** At most one doodad to a plot, anywhere in its middle, which keeps them apart without rows. */
export function withPlants(level: Level, scale: IslandScale, land: Survey, seed: number): Level {
  const random = seededRandom(seed);
  const extent = 2 * scale.unit;
  const plots = Math.min(Math.floor(extent / TREE_SPACING), MAX_PLOTS_ACROSS);
  const within = (plot: number): number =>
    Number((((plot + 0.1 + 0.8 * random()) / plots) * extent).toFixed(1));
  const { start, hilltop, hilltopRadius } = islandSites(scale);
  const doodads: Doodad[] = [];
  for (let plot = 0; plot < plots * plots; plot++) {
    const [x, z] = [within(plot % plots), within(Math.floor(plot / plots))];
    const sample = Math.round(z / scale.spacing) * scale.size + Math.round(x / scale.spacing);
    const kind = plantFor(land, sample, random());
    const isOnSite = [start, hilltop].some(
      (site) => Math.hypot(x - site[0], z - site[1]) < 1.2 * hilltopRadius,
    );
    if (!kind || isOnSite || clearedAt(level, x, z)) continue;
    const [yaw, size] = [Math.floor(random() * 360), Number((0.75 + 0.6 * random()).toFixed(2))];
    doodads.push({ kind, x, y: 0, z, yaw, scale: size, pitch: 0, roll: 0, source: '' });
  }
  return withDoodadsAdded(level, doodads);
}
