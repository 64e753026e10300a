import { filters } from '../../../../src/core/registry/filters';
import { runFilter } from '../../../../src/core/edit/filters/runFilter';
import { emptyCatalog } from '../../../../src/core/model/catalog/catalog';
import { withCoats } from '../../../../src/core/edit/templates/painted';
import {
  HEIGHTS,
  HOLES,
  layerChannel,
  maskChannel,
  readSamples,
  WATER,
} from '../../../../src/core/model/heightfield/channel';
import { writeHeights } from '../../../../src/core/model/heightfield/heights';
import { fractalNoise } from '../../../../src/core/edit/terrain/noise';
import { rasterOf } from '../../../../src/core/model/heightfield/raster';
import { flatLevel } from '../../../support/headlessEditor';
import { builtInRegistry } from '../../../../src/core/base/registry';

export const SIZE = 65;
export const at = (column, row, size = SIZE) => row * size + column;

export const shaped = (height, size = SIZE) =>
  writeHeights(flatLevel(size), rasterOf({ width: size, depth: size }, height).values);

export function hills(seed = 1, size = SIZE) {
  const noise = fractalNoise(seed);
  return shaped((x, z) => 12 * noise(x / 18, z / 18), size);
}

/** Two hollows in a plain at height 5, their floors at 1 and 3. */
export const twoBasins = () =>
  shaped((x, z) =>
    Math.min(5, 1 + ((x - 16) ** 2 + (z - 32) ** 2) / 25, 3 + ((x - 48) ** 2 + (z - 32) ** 2) / 25),
  );

/** Adds two layers, and the mask `keep`, which is full west of column 30 and fades out by 35. */
export const dressed = (level) =>
  withCoats(
    withCoats(level, 'layers', [
      { id: 'sand', weight: () => 0.3 },
      { id: 'rock', weight: () => 0.6 },
    ]),
    'masks',
    [
      { id: 'keep', weight: (x) => (35 - x) / 5 },
      { id: 'other', weight: () => 0.5 },
    ],
  );

/** Each channel of a dressed level. */
export const storedSamples = (level) =>
  [
    HEIGHTS,
    WATER,
    HOLES,
    layerChannel('sand'),
    layerChannel('rock'),
    maskChannel('keep'),
    maskChannel('other'),
  ].map((channel) => readSamples(level, channel));

/** The places of the samples that differ in any channel. */
export function changedSamples(before, after) {
  const [old, now] = [before, after].map(storedSamples);
  return [...old[0].keys()].filter((i) =>
    old.some((values, channel) => values[i] !== now[channel][i]),
  );
}

export const filtered = (level, id, params = {}, constraint = {}, files = {}) =>
  runFilter(filters(builtInRegistry).get(id), level, params, {
    constraint,
    catalog: emptyCatalog,
    files: { read: async (path) => files[path], list: async () => [] },
    progress() {},
  });
