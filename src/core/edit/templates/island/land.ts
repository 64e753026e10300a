import type { OnProgress } from '../../../base/progress';
import { nearestShare } from '../../../base/math/plane';
import { clamp, lerp, smoothstep } from '../../../base/math/scalar';
import { erodedByRain } from '../../terrain/erosion/hydraulic';
import { erodedBySliding } from '../../terrain/erosion/thermal';
import { fractalNoise } from '../../terrain/noise';
import { interpolate, rasterOf, type Raster } from '../../../model/heightfield/raster';
import { HILL, LAKE, RANGE, riverAt, type IslandScale, type MapPoint } from './plan';

type MapFunction = (u: number, v: number) => number;

const SEA_FLOOR = -0.07;
/** In lake radii: where the lake's own water ends, and where its river begins to fall. */
const [LAKE_EDGE, OUTLET] = [1.12, 1.35];

const distance = ([fromU, fromV]: MapPoint, u: number, v: number): number =>
  Math.sqrt((u - fromU) * (u - fromU) + (v - fromV) * (v - fromV));

/** The heights before any weather has worked on them. */
function rawLand(seed: number): MapFunction {
  const coast = fractalNoise(seed, { octaves: 5, roughness: 0.45 });
  const rolling = fractalNoise(seed + 1, { octaves: 5, roughness: 0.42 });
  const crests = fractalNoise(seed + 2, { octaves: 5, roughness: 0.45, ridged: true });
  return (u, v) => {
    const bay = 0.14 * smoothstep(0.3, 0, distance([-0.2, 0.82], u, v));
    const inland = 0.79 - distance([0, -0.02], u, v) + 0.2 * coast(u * 3.8, v * 3.8) - bay;
    const hills = rolling(u * 5, v * 5);
    const shelf = Math.max(SEA_FLOOR, inland * (0.13 + (inland > 0 ? 2.2 : 1) * Math.abs(inland)));
    const plain = 0.016 + (0.036 + 0.036 * hills) * smoothstep(0.05, 0.42, inland);
    const bluffs =
      0.05 * smoothstep(0.15, 0.6, -v - 0.6 * u + hills) * smoothstep(-0.01, 0.05, inland);

    const along = nearestShare(RANGE.from, RANGE.to, u, v);
    const spine = [0, 1].map((axis) => lerp(RANGE.from[axis], RANGE.to[axis], along));
    const massif = Math.max(0, 1 - distance([spine[0], spine[1]], u, v) / RANGE.reach);
    const peaks = massif * Math.sqrt(massif) * (0.66 + 0.5 * crests(u * 4, v * 4));
    const cirque = smoothstep(LAKE.radius * 0.6, LAKE.radius * 3.8, distance(LAKE.centre, u, v));
    const range = RANGE.height * peaks * cirque * smoothstep(-0.04, 0.2, inland);

    const ground = Math.min(shelf, plain) + bluffs + range;
    const hill = smoothstep(HILL.reach, 0, distance(HILL.centre, u, v));
    const offshore = smoothstep(0.9, 0.99, Math.max(Math.abs(u), Math.abs(v)));
    return lerp(lerp(ground, HILL.height * 1.1 + 0.01 * hills, hill), SEA_FLOOR, offshore);
  };
}

/** The v at which the river's course reaches the sea. */
function findMouth(heights: Raster): number {
  const sampleOf = (along: number): number => ((along + 1) / 2) * (heights.width - 1);
  let v = 0.5;
  while (v < 0.9 && interpolate(heights, sampleOf(riverAt(v)), sampleOf(v)) > 0) v += 0.005;
  return v;
}

export interface Land {
  /** In metres, as is the water's surface. */
  readonly heights: Float64Array;
  readonly water: Float64Array;
  /** The v of the river's mouth. */
  readonly mouth: number;
}

/** Erodes the island, and then digs the lake and the river's valley, which erosion would silt up. */
export function shapeLand(scale: IslandScale, seed: number, progress?: OnProgress): Land {
  const size = { width: scale.size, depth: scale.size };
  const over = (value: (u: number, v: number, index: number) => number): Raster<Float64Array> =>
    rasterOf(size, (column, row, index) => value(scale.onMap(column), scale.onMap(row), index));
  const step = 2 / (scale.size - 1);
  const rain = { seed, amount: 1, valleyWidth: scale.size / 24, sediment: 0.4 };
  const raw = over(rawLand(seed));
  const eroded = { ...size, values: erodedByRain(raw, step, rain, progress) };
  const crumbled = erodedBySliding(eroded, 1.25 * step, 8);
  // The surf levels what the rain has cut, so erosion fades out towards the beaches.
  const weathered = over((_, __, i) =>
    lerp(raw.values[i], crumbled[i], 0.1 + 0.9 * smoothstep(0.005, 0.06, raw.values[i])),
  );

  const mouth = findMouth(weathered);
  const source = LAKE.centre[1] + OUTLET * LAKE.radius;
  const shore = fractalNoise(seed + 3, { octaves: 2 });
  const fromLake: MapFunction = (u, v) =>
    (distance([0, 0], (u - LAKE.centre[0]) / 1.2, v - LAKE.centre[1]) / LAKE.radius) *
    (1 + 0.3 * shore(u * 12, v * 12));

  const heights = over((u, v, index) => {
    let height = weathered.values[index];
    height = lerp(
      height,
      HILL.height,
      smoothstep(HILL.top * 1.6, HILL.top, distance(HILL.centre, u, v)),
    );
    const away = fromLake(u, v);
    const basin = LAKE.level + LAKE.depth * (away < 1 ? away * away - 1 : 0.6 * (away - 1));
    height = lerp(height, basin, smoothstep(1.7, LAKE_EDGE, away));

    const aside = Math.abs(u - riverAt(v));
    const floor = LAKE.level * clamp((mouth - v) / (mouth - source), 0, 1) + 0.04 * aside;
    const valley =
      smoothstep(0.13, 0.015, aside) *
      smoothstep(LAKE.centre[1], source - 0.03, v) *
      smoothstep(mouth + 0.03, mouth, v) *
      smoothstep(1, OUTLET, away);
    return Math.max(lerp(height, floor, valley), SEA_FLOOR) * scale.unit;
  });
  const water = over((u, v) => (fromLake(u, v) < LAKE_EDGE ? LAKE.level * scale.unit : 0));
  return { heights: heights.values, water: water.values, mouth };
}
