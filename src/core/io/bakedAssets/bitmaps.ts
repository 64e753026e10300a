import { ImageUtils } from '@gltf-transform/core';
import { EXTTextureWebP } from '@gltf-transform/extensions';
import { decode as decodeJpeg } from 'jpeg-js';
import { InputError } from '../../base/errors';
import { mimeTypeOf } from '../models/images';
import { pixelsOf } from '../models/pixels';
import type { Bitmap } from './blockCompression';

/** WebP's decoder is WebAssembly, which only a host can find. */
export type DecodeWebp = (bytes: Uint8Array) => Promise<Bitmap>;

export const MAX_TEXTURE_SIDE = 8192;

function decodePng(bytes: Uint8Array): Bitmap {
  const { width, height, valueAt } = pixelsOf(bytes)!;
  const data = new Uint8Array(4 * width * height);
  for (let at = 0; at < data.length; at++) data[at] = valueAt(at >> 2, at & 3) + 0.5;
  return { width, height, data };
}

/** The pixels of a PNG, JPEG or WebP. Its size is checked before anything is allocated. */
export async function bitmapOf(bytes: Uint8Array, decodeWebp: DecodeWebp): Promise<Bitmap> {
  const type = mimeTypeOf(bytes);
  if (!type) throw new InputError('It is not a PNG, JPEG or WebP image.');
  EXTTextureWebP.register();
  try {
    const size = ImageUtils.getSize(bytes, type) ?? [];
    if (Math.max(...size) > MAX_TEXTURE_SIDE)
      throw new InputError(
        `It has ${size.join('×')} pixels, and a side can have ${MAX_TEXTURE_SIDE}.`,
      );
    if (type === 'image/png') return decodePng(bytes);
    if (type === 'image/webp') return await decodeWebp(bytes);
    return decodeJpeg(bytes, { useTArray: true, maxMemoryUsageInMB: 2048 });
  } catch (error) {
    throw error instanceof InputError ? error : new InputError('It is damaged.');
  }
}

/** Clear pixels count for little, or their colour would show as a fringe around a cut-out. */
function halved({ width, height, data }: Bitmap): Bitmap {
  const [across, down] = [Math.max(1, width >> 1), Math.max(1, height >> 1)];
  const half = new Uint8Array(4 * across * down);
  const [right, below] = [width > 1 ? 4 : 0, height > 1 ? 4 * width : 0];
  const corners = [0, right, below, below + right];
  for (let pixel = 0; pixel < across * down; pixel++) {
    const from = 8 * (Math.floor(pixel / across) * width + (pixel % across));
    let weights = 0;
    for (const corner of corners) weights += data[from + corner + 3] + 1;
    for (let channel = 0; channel < 3; channel++) {
      let sum = 0;
      for (const corner of corners)
        sum += data[from + corner + channel] * (data[from + corner + 3] + 1);
      half[4 * pixel + channel] = sum / weights + 0.5;
    }
    half[4 * pixel + 3] = weights / 4 - 0.5;
  }
  return { width: across, height: down, data: half };
}

/** An image, and each half of it down to one pixel. */
export function mipmapsOf(bitmap: Bitmap): Bitmap[] {
  const levels = [bitmap];
  for (const level of levels) if (level.width * level.height > 1) levels.push(halved(level));
  return levels;
}

export function isOpaque({ data }: Bitmap): boolean {
  for (let at = 3; at < data.length; at += 4) if (data[at] < 255) return false;
  return true;
}
