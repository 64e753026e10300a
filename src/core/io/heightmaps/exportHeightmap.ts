import { encode } from 'fast-png';
import { InputError } from '../../base/errors';
import type { Level } from '../../model/level/level';
import { gridOf, type Grid } from '../../model/heightfield/grid';
import { readHeights } from '../../model/heightfield/heights';
import { extentOf } from '../../model/heightfield/raster';
import { WHITE } from './reading';

export function gridToExport(level: Level): Grid {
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

/** The base heights in metres as 32-bit floats, after a header. */
function withFloats(header: Uint8Array, level: Level, littleEndian: boolean): Uint8Array {
  const { width, depth } = gridToExport(level);
  const bytes = new Uint8Array(header.length + width * depth * 4);
  bytes.set(header);
  const view = new DataView(bytes.buffer, header.length);
  readHeights(level).forEach((height, index) => view.setFloat32(index * 4, height, littleEndian));
  return bytes;
}

export const encodeHeightR32 = (level: Level): Uint8Array =>
  withFloats(new Uint8Array(), level, true);

/** A version, and one key: the map's unit is the metre. It lies nowhere on Earth. */
const LOCAL_MAP_KEYS = [1, 1, 0, 1, 3076, 0, 1, 9001];

/** A GeoTIFF of floats, which also holds the spacing. North is -Z. */
export async function encodeHeightTiff(level: Level): Promise<Uint8Array> {
  const { width, depth, spacing, origin } = gridToExport(level);
  const { writeArrayBuffer } = await import('./geotiffLibrary');
  // geotiff allocates a buffer for each sample that it writes, so it is given one, which is cut off.
  const start = writeArrayBuffer(Float32Array.of(0), {
    width,
    height: depth,
    SamplesPerPixel: [1],
    BitsPerSample: [32],
    SampleFormat: [3],
    StripByteCounts: [width * depth * 4],
    ModelPixelScale: [spacing, spacing, 0],
    ModelTiepoint: [0, 0, 0, origin[0] - spacing / 2, spacing / 2 - origin[1], 0],
    GeoKeyDirectory: LOCAL_MAP_KEYS,
    // Without this key, it would spread the image over the globe.
    ProjectedCSTypeGeoKey: undefined,
  });
  return withFloats(new Uint8Array(start).subarray(0, -4), level, false);
}
