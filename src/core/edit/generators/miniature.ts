import { emptyLevel, withRootRecord, type Level } from '../../model/level/level';
import {
  HEIGHTS,
  layerChannel,
  maskChannel,
  readSamples,
  WATER,
  writeSamples,
} from '../../model/heightfield/channel';
import { gridOf } from '../../model/heightfield/grid';
import { writeHeights } from '../../model/heightfield/heights';
import { rasterOf } from '../../model/heightfield/raster';

const SIDE = 129;

/** A level's terrain with few enough samples to run a generator on at every move of the mouse. */
export function miniatureOf(level: Level): Level {
  const grid = gridOf(level)!;
  const stride = Math.max(1, (Math.max(grid.width, grid.depth) - 1) / (SIDE - 1));
  const [width, depth] = [grid.width, grid.depth].map((side) =>
    Math.max(2, Math.round((side - 1) / stride) + 1),
  );
  const { origin, heightOffset, heightStep, spacing } = grid;
  const terrain = { width, depth, origin, heightOffset, heightStep, spacing: spacing * stride };
  const channels = [
    HEIGHTS,
    WATER,
    ...[...level.layers].map(([id]) => layerChannel(id)),
    ...[...level.masks].map(([id]) => maskChannel(id)),
  ];
  const nearest = (index: number, side: number): number =>
    Math.min(Math.round(index * stride), side - 1);
  return channels.reduce(
    (small, channel) => {
      const samples = readSamples(level, channel);
      const { values } = rasterOf(
        { width, depth },
        (column, row) =>
          samples[nearest(row, grid.depth) * grid.width + nearest(column, grid.width)],
      );
      return writeSamples(small, channel, values);
    },
    withRootRecord({ ...emptyLevel, layers: level.layers, masks: level.masks }, 'terrain', terrain),
  );
}

/** Gentle hills, 256 m across, to preview on while no level is open. */
export function standInLevel(): Level {
  const terrain = { width: SIDE, depth: SIDE, spacing: 2 };
  const hills = rasterOf(
    terrain,
    (x, z) => 4 + 2 * Math.sin(x / 13 + Math.sin(z / 19)) + 2 * Math.cos(z / 11 + x / 31),
  );
  return writeHeights(withRootRecord(emptyLevel, 'terrain', terrain), hills.values);
}
