import { convertIndexedToRgb, decode, encode } from 'fast-png';
import type { Level } from '../../model/level/level';
import { lerp, smoothstep } from '../../base/math/scalar';
import type { Vec3 } from '../../base/math/transform';
import type { Files } from '../../base/files';
import { FULL_WEIGHT } from '../../model/heightfield/channel';
import { gridOf } from '../../model/heightfield/grid';
import { layersInOrder, readLayerStack, type Layer } from '../../scene/terrain/layers';
import { bytesOfHex } from '../exporting/colors';

/** The editor's colours for ground that no layer covers, and the upward shares of a normal between which they blend. */
const [GRASS, ROCK] = ['#6f9445', '#868078'].map(bytesOfHex);
const [STEEP, GENTLE] = [0.74, 0.84];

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
  const weights = readLayerStack(level, grid, colors.length);
  const data = new Uint8Array(normals.length);
  for (let sample = 0; 3 * sample < data.length; sample++) {
    const flatness = smoothstep(STEEP, GENTLE, normals[3 * sample + 1]);
    for (let channel = 0; channel < 3; channel++) {
      let value = lerp(ROCK[channel], GRASS[channel], flatness);
      for (let layer = 0; layer < colors.length; layer++)
        value = lerp(value, colors[layer][channel], weights[layer][sample] / FULL_WEIGHT);
      data[3 * sample + channel] = Math.round(value);
    }
  }
  return encode({ width: grid.width, height: grid.depth, channels: 3, data });
}
