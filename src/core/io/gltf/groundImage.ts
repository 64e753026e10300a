import { convertIndexedToRgb, decode, encode } from 'fast-png';
import type { Level } from '../../model/level/level';
import type { Vec3 } from '../../base/math/transform';
import type { Files } from '../../base/files';
import { gridOf } from '../../model/heightfield/grid';
import { layersInOrder, readLayerStack, type Layer } from '../../scene/terrain/layers';
import { bytesOfHex } from '../exporting/colors';
import { groundColor } from '../exporting/groundColor';

/** From 0 to 1. Only a PNG can be decoded here, so any other image counts as white. */
function meanColor(png: Uint8Array | undefined): Vec3 {
  try {
    const image = decode(png!);
    const pixels = image.palette ? convertIndexedToRgb(image) : image.data;
    const channels = image.palette?.[0].length ?? image.channels;
    const sums: Vec3 = [0, 0, 0];
    for (let at = 0; at < pixels.length; at += channels)
      for (const channel of [0, 1, 2]) sums[channel] += pixels[at + (channels < 3 ? 0 : channel)];
    return sums.map(
      (sum) => sum / (pixels.length / channels) / (image.depth === 16 ? 65535 : 255),
    ) as Vec3;
  } catch {
    return [1, 1, 1];
  }
}

async function colorOf(files: Files, { color, image }: Layer): Promise<Vec3> {
  const mean = image ? meanColor(await files.read(image).catch(() => undefined)) : [1, 1, 1];
  return bytesOfHex(color).map((byte, channel) => byte * mean[channel]) as Vec3;
}

/** The layers blended into one PNG with a pixel for each sample, which any importer can show. */
export async function groundImage(
  level: Level,
  files: Files,
  normals: Float32Array,
): Promise<Uint8Array> {
  const grid = gridOf(level)!;
  const colors = await Promise.all(layersInOrder(level).map((layer) => colorOf(files, layer)));
  const paint = { colors, weights: readLayerStack(level, grid, colors.length) };
  const data = new Uint8Array(normals.length);
  for (let sample = 0; 3 * sample < data.length; sample++) {
    const upward = normals[3 * sample + 1];
    for (let channel = 0; channel < 3; channel++)
      data[3 * sample + channel] = Math.round(groundColor(paint, sample, upward, channel));
  }
  return encode({ width: grid.width, height: grid.depth, channels: 3, data });
}
