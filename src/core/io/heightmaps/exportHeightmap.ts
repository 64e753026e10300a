import { encode } from 'fast-png';
import { InputError } from '../../base/errors';
import type { Level } from '../../model/level/level';
import { gridOf, type Grid } from '../../model/heightfield/grid';
import { readHeights } from '../../model/heightfield/heights';
import { extentOf } from '../../model/heightfield/raster';
import { WHITE } from './heightImage';

function gridToExport(level: Level): Grid {
  const grid = gridOf(level);
  if (!grid) throw new InputError('This level has no terrain, so it has no heights to export.');
  return grid;
}

function rangeFor({ imageRange, heightStep }: Grid, heights: Float64Array): [number, number] {
  const [low, high] = extentOf(heights);
  const slack = heightStep / 2;
  if (imageRange && low >= imageRange[0] - slack && high <= imageRange[1] + slack)
    return imageRange;
  return [low, high > low ? high : low + 1];
}

/** The heights of an exported image's black and white: as imported, while the terrain fits that. */
export const exportedHeightRange = (level: Level): [number, number] =>
  rangeFor(gridToExport(level), readHeights(level));

function imageValues(level: Level): Uint16Array {
  const grid = gridToExport(level);
  const heights = readHeights(level);
  const [low, high] = rangeFor(grid, heights);
  const values = new Uint16Array(heights.length);
  for (let i = 0; i < values.length; i++)
    values[i] = Math.round(((heights[i] - low) / (high - low)) * WHITE);
  return values;
}

/** The base heights as a 16-bit grey PNG, whose first row is the lowest z. */
export function encodeHeightPng(level: Level): Uint8Array {
  const { width, depth } = gridToExport(level);
  return encode({ width, height: depth, depth: 16, channels: 1, data: imageValues(level) });
}

/** The same values without a header, little-endian. */
export function encodeHeightR16(level: Level): Uint8Array {
  const values = imageValues(level);
  const view = new DataView(new ArrayBuffer(values.byteLength));
  values.forEach((value, index) => view.setUint16(index * 2, value, true));
  return new Uint8Array(view.buffer);
}
