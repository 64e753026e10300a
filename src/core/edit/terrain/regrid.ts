import {
  HEIGHTS,
  HOLES,
  layerChannel,
  maskChannel,
  readSamples,
  WATER,
  withAllChunks,
  writeSamples,
  type Channel,
} from '../../model/heightfield/channel';
import { columnOf, gridOf, rowOf, xOf, zOf, type Grid } from '../../model/heightfield/grid';
import { withAllCells } from '../../scene/doodads/doodads';
import { withRootRecord, type Level } from '../../model/level/level';
import { clamp } from '../../base/math/scalar';
import { Table } from '../../records/table';
import {
  interpolate,
  rasterOf,
  smoothlyInterpolate,
  type Raster,
} from '../../model/heightfield/raster';
import type { Terrain } from '../../model/terrain/sections';

/** Where the samples of a terrain lie. */
export type Layout = Pick<Grid, 'width' | 'depth' | 'origin' | 'spacing'>;

type Sampler = (raster: Raster, column: number, row: number) => number;

/** Between two lakes, or a lake and dry land, there is no level in between. */
const nearest: Sampler = ({ values, width, depth }, column, row) =>
  values[clamp(Math.round(row), 0, depth - 1) * width + clamp(Math.round(column), 0, width - 1)];

/** A mask marks a place, so it does not run on past the old edge as the ground does. */
const withinEdge: Sampler = (raster, column, row) =>
  column < -0.5 || row < -0.5 || column > raster.width - 0.5 || row > raster.depth - 0.5
    ? 0
    : interpolate(raster, column, row);

const channelsOf = (level: Level): [Channel, Sampler][] => [
  [HEIGHTS, smoothlyInterpolate],
  [WATER, nearest],
  ...[...level.layers].map(([id]): [Channel, Sampler] => [layerChannel(id), interpolate]),
  ...[...level.masks].map(([id]): [Channel, Sampler] => [maskChannel(id), withinEdge]),
];

/** Opens each cell of a regridded level whose middle was open before. */
function withHolesOf(before: Level, after: Level): Level {
  const [old, grid] = [gridOf(before)!, gridOf(after)!];
  const cells = readSamples(before, HOLES);
  const { values } = rasterOf(grid, (column, row) => {
    const x = Math.floor(columnOf(old, xOf(grid, column + 0.5)));
    const z = Math.floor(rowOf(old, zOf(grid, row + 0.5)));
    return x >= 0 && z >= 0 && x < old.width - 1 && z < old.depth - 1
      ? cells[z * old.width + x]
      : 0;
  });
  return withAllChunks(writeSamples(after, HOLES, values), HOLES);
}

/** The same landscape on other samples. Each point of it, and all that stands there, stays in place. */
export function withLayout(
  level: Level,
  layout: Layout,
  progress?: (share: number) => void,
): Level {
  const old = gridOf(level)!;
  const scale = layout.spacing / old.spacing;
  const [west, north] = [0, 1].map(
    (axis) => (layout.origin[axis] - old.origin[axis]) / old.spacing,
  );
  const unused = [...level.doodads].filter(([, cell]) => cell.size === 0);
  let result = withAllCells({
    ...withRootRecord(level, 'terrain', { ...(level.root.get('terrain') as Terrain), ...layout }),
    heights: Table.of(),
    water: Table.of(),
    terrainHoles: Table.of(),
    layerWeights: Table.of(),
    maskWeights: Table.of(),
    doodads: level.doodads.with(unused.map(([id]) => [id, undefined])),
  });
  for (const [index, [channel, sample]] of channelsOf(level).entries()) {
    const source = { width: old.width, depth: old.depth, values: readSamples(level, channel) };
    const { values } = rasterOf(layout, (column, row) =>
      sample(source, west + column * scale, north + row * scale),
    );
    result = withAllChunks(writeSamples(result, channel, values), channel);
    progress?.((index + 1) / (2 + level.layers.size + level.masks.size));
  }
  return level.terrainHoles.size > 0 ? withHolesOf(level, result) : result;
}
