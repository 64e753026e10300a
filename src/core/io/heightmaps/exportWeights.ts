import { encode } from 'fast-png';
import { InputError } from '../../base/errors';
import { didYouMean } from '../../base/words';
import {
  channelOf,
  findPaintable,
  PAINTABLES,
  type PaintableTable,
} from '../../edit/terrain/paintable';
import { FULL_WEIGHT, readSamples } from '../../model/heightfield/channel';
import type { Level } from '../../model/level/level';
import { layersInOrder, readLayerStack } from '../../scene/terrain/layers';
import { gridToExport } from './exportHeightmap';

function idOf(level: Level, table: PaintableTable, name: string): string {
  const id = findPaintable(level, table, name);
  if (id !== undefined) return id;
  const names = [...level[table]].map(([key, record]) => record.name || key);
  throw new InputError(
    `There is no ${PAINTABLES[table].noun} "${name}".${didYouMean(name, names)}`,
  );
}

/** A layer or mask, by id or name, as it was painted: an 8-bit grey PNG. */
export function encodeWeightPng(level: Level, table: PaintableTable, name: string): Uint8Array {
  const { width, depth } = gridToExport(level);
  const weights = readSamples(level, channelOf(table, idOf(level, table, name)));
  const data = new Uint8Array(new Uint8ClampedArray(weights).buffer);
  return encode({ width, height: depth, depth: 8, channels: 1, data });
}

/** Up to four layers as a PNG's channels, each holding the share of the ground that its layer shows on. */
export function encodeSplatPng(level: Level, names: readonly string[]): Uint8Array {
  if (names.length > 4) throw new InputError('A splat map holds at most four layers.');
  const grid = gridToExport(level);
  const ids = names.map((name) => idOf(level, 'layers', name));
  const layers = layersInOrder(level);
  const stack = readLayerStack(level, grid, layers.length);
  const channels = ids.length === 4 ? 4 : 3;
  const uncovered = new Float32Array(grid.width * grid.depth).fill(1);
  const data = new Uint8Array(uncovered.length * channels);
  for (let layer = layers.length - 1; layer >= 0; layer--) {
    const channel = ids.indexOf(layers[layer].id);
    stack[layer].forEach((weight, i) => {
      if (channel >= 0) data[i * channels + channel] = Math.round(weight * uncovered[i]);
      uncovered[i] *= 1 - weight / FULL_WEIGHT;
    });
  }
  return encode({ width: grid.width, height: grid.depth, depth: 8, channels, data });
}
