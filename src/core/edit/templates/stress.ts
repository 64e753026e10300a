import type { Doodad } from '../../model/doodads/cell';
import { withDoodadsAdded } from '../../scene/doodads/doodads';
import { derivedId } from '../../base/ids';
import { withEntities } from '../../model/level/entities';
import type { Entity } from '../../model/components/entity';
import { emptyLevel, type Level } from '../../model/level/level';
import { smoothstep } from '../../base/math/scalar';
import { ignoreProgress, stepOf } from '../../base/progress';
import { seededRandom } from '../../base/random';
import { readSlopes } from '../../scene/terrain/constraint';
import { erodedByRain } from '../terrain/erosion/hydraulic';
import { writeHeights, writePaintedWater } from '../../model/heightfield/heights';
import { withTerrain } from '../terrain/addTerrain';
import { fractalNoise } from '../terrain/noise';
import { rasterOf } from '../../model/heightfield/raster';
import { withCoats } from './painted';
import { withPlayerStart, type Template, type TemplateOptions } from './template';

const KINDS = ['pine', 'pine', 'pine', 'birch', 'oak', 'bush', 'rock'];
const OBJECTS = ['crate', 'crate', 'crate', 'tower'];

const SEA_LEVEL = 14;

/** Eroded hills with lakes, four texture layers and three masks. */
function landscape({ size, seed, progress = ignoreProgress }: TemplateOptions): Level {
  const area = { width: size, depth: size };
  const [hills, patches] = [
    fractalNoise(seed, { octaves: 7, roughness: 0.45 }),
    fractalNoise(seed + 1, { octaves: 2 }),
  ];
  const raw = rasterOf(area, (column, row) => 32 + 55 * hills(column / 220, row / 220));
  const rain = { seed, amount: 1, valleyWidth: 16, sediment: 0.5 };
  const heights = erodedByRain(raw, 1, rain, stepOf(progress, 0.1, 0.6, 'Eroding the land'));
  progress(0.6, 'Painting the land');
  const sea = new Float64Array(heights.length).fill(SEA_LEVEL);
  const land = writePaintedWater(writeHeights(withTerrain(emptyLevel, area), heights), sea);

  const slopes = readSlopes(land);
  const patchiness = rasterOf(area, (column, row) => patches(column / 70, row / 70)).values;
  const painted = withCoats(land, 'layers', [
    { id: 'moss', weight: (_, __, i) => smoothstep(0, 0.4, patchiness[i]) },
    { id: 'sand', weight: (_, __, i) => smoothstep(SEA_LEVEL + 3, SEA_LEVEL + 1, heights[i]) },
    { id: 'rock', weight: (_, __, i) => smoothstep(28, 38, slopes[i]) },
    { id: 'snow', weight: (_, __, i) => smoothstep(56, 62, heights[i]) },
  ]);
  return withCoats(painted, 'masks', [
    { id: 'forest', weight: (_, __, i) => smoothstep(0.1, 0.3, patchiness[i]) },
    { id: 'fields', weight: (_, __, i) => smoothstep(-0.3, -0.4, patchiness[i]) },
    { id: 'highlands', weight: (_, __, i) => smoothstep(45, 50, heights[i]) },
  ]);
}

/** The reference level, or one with other amounts to compare it with. */
export function stressLevel(options: TemplateOptions, doodads = 100_000, entities = 5000): Level {
  const { size, seed, progress } = options;
  const random = seededRandom(seed);
  const between = (low: number, high: number, decimals = 2): number =>
    Number((low + random() * (high - low)).toFixed(decimals));
  const pick = (names: readonly string[]): string => names[Math.floor(random() * names.length)];
  const doodad = (): Doodad => ({
    kind: pick(KINDS),
    x: between(0, size - 1),
    y: 0,
    z: between(0, size - 1),
    yaw: between(0, 360, 0),
    scale: between(0.7, 1.3),
    pitch: 0,
    roll: 0,
    source: '',
  });
  const entity = (_: unknown, index: number): [string, Entity] => [
    derivedId('stress', seed, index),
    {
      name: `Prop ${index + 1}`,
      object: pick(OBJECTS),
      anchor: 'ground',
      position: [between(0, size - 1), 0, between(0, size - 1)],
      rotation: [0, between(0, 360, 0), 0],
      components: {
        block: { type: 'collider', position: [0, 0.5, 0], size: [1, between(1, 2), 1] },
        health: { type: 'health', max: between(20, 200, 0) },
      },
    },
  ];
  const land = landscape(options);
  progress?.(0.85, 'Placing doodads and entities');
  const planted = withDoodadsAdded(land, Array.from({ length: doodads }, doodad));
  const filled = withEntities(planted, Array.from({ length: entities - 1 }, entity));
  return withPlayerStart(filled, (size - 1) / 2, (size - 1) / 2);
}

export const stress: Template = {
  id: 'stress',
  description: 'The reference level for benchmarks: 100,000 doodads and 5,000 entities',
  usualSize: 1025,
  bytesPerSample: 6,
  create: (options) => stressLevel(options),
};
