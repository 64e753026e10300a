import type { Vec3 } from '../../../base/math/transform';
import { seededRandom } from '../../../base/random';
import { writeHeights } from '../../../model/heightfield/heights';
import { rasterOf, type Size } from '../../../model/heightfield/raster';
import { withGroup } from '../../../model/level/doodadGroups';
import { withEntities } from '../../../model/level/entities';
import { emptyLevel, type Level } from '../../../model/level/level';
import type { ScatterRule } from '../../../model/scatter/sections';
import { withTerrain } from '../../terrain/addTerrain';
import { fractalNoise } from '../../terrain/noise';
import { withCoats } from '../painted';
import { withPlayerStart, type Template } from '../template';
import { fillBlock } from './block';
import { BLOCK_SIDE, chainOf, type Nodes } from './plan';
import { townPrefabs } from './prefabs';

const STREET_LAYER = 'street';

/** Each has a doodad group of its own name. */
const GREENERY: Record<string, Omit<ScatterRule, 'group'> & { members: Record<string, number> }> = {
  trees: {
    members: { oak: 3, maple: 2, birch: 2 },
    density: 0.03,
    spacing: 6,
    roadDistance: 3,
    rowDistance: 2.5,
    buildingDistance: 2.5,
  },
  bushes: {
    members: { bush: 1 },
    order: 1,
    density: 0.02,
    spacing: 1.5,
    clumping: 0.5,
    roadDistance: 1,
    rowDistance: 0.7,
    buildingDistance: 0.7,
  },
  flowers: {
    members: { grass: 3, flowers: 1 },
    order: 2,
    density: 0.6,
    clumping: 0.6,
    clumpSize: 8,
    roadDistance: 0.3,
    buildingDistance: 0.2,
    groundCover: true,
  },
};

function land(area: Size, seed: number): Level {
  const swell = fractalNoise(seed, { octaves: 2 });
  const { values } = rasterOf(area, (column, row) => 4 + 2.5 * swell(column / 200, row / 200));
  return withCoats(writeHeights(withTerrain(emptyLevel, area), values), 'layers', [
    { id: STREET_LAYER, color: '#a39a8a', weight: () => 0 },
  ]);
}

const withGreenery = (bare: Level): Level =>
  Object.entries(GREENERY).reduce(
    (level, [id, { members, ...rule }]) => ({
      ...withGroup(level, id, { members }),
      scatterRules: level.scatterRules.set(id, { group: id, ...rule }),
    }),
    bare,
  );

/** The middles of the blocks that fit along a side of so many samples. */
const middlesAlong = (samples: number): number[] =>
  Array.from(
    { length: Math.floor((samples - 1) / BLOCK_SIDE) },
    (_, at) => (at + 0.5) * BLOCK_SIDE,
  );

/** It passes some crossroads, and goes on to the edge of the town at both ends. */
function street(id: string, crossings: readonly number[], at: (along: number) => Vec3): Nodes {
  if (crossings.length === 0) return [];
  const stops = [1, ...crossings, crossings.length * BLOCK_SIDE - 1];
  return chainOf(
    id,
    stops.map((along) => ({ kind: 'road', position: at(along), width: 5, layer: STREET_LAYER })),
  );
}

/** As many blocks as fit on a terrain of this many samples. */
export function townLevel(area: Size, seed: number): Level {
  const random = seededRandom(seed);
  const [xs, zs] = [middlesAlong(area.width), middlesAlong(area.depth)];
  const blocks = zs.flatMap((z, row) =>
    xs.map((x, column) => fillBlock({ id: `b${column}-${row}`, crossroads: [x, z], random })),
  );
  const nodes = [
    ...zs.flatMap((z, row) => street(`street${row + 1}`, xs, (x) => [x, 0, z])),
    ...xs.flatMap((x, column) => street(`lane${column + 1}`, zs, (z) => [x, 0, z])),
    ...blocks.flatMap((block) => block.nodes),
  ];
  const green = withGreenery(land(area, seed));
  const built = withEntities(
    { ...green, graphNodes: green.graphNodes.with(nodes) },
    blocks.flatMap((block) => block.entities),
  );
  // On a lane, past the end of its guard's beat.
  const [x = 0, z] = [xs[xs.length >> 1], zs[zs.length >> 1]];
  return withPlayerStart(built, x, z === undefined ? 0 : z + 20);
}

export const town: Template = {
  id: 'town',
  description: 'Streets with 1,000 prefab instances, 2,000 solids, 5 km of fence and 200 guards',
  usualSize: 10 * BLOCK_SIDE + 1,
  bytesPerSample: 5,
  create: ({ size, seed }) => townLevel({ width: size, depth: size }, seed),
  prefabs: townPrefabs,
  starterAssets: {
    object: ['barrel', 'crate', 'fence', 'fencePost', 'guard', 'hut', 'lamp'],
    doodad: Object.values(GREENERY).flatMap(({ members }) => Object.keys(members)),
  },
};
