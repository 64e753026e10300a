import { convertIndexedToRgb, decode, encode } from 'fast-png';
import { memoized } from '../../base/memo';

export const [RED, GREEN, BLUE, ALPHA] = [0, 1, 2, 3];

export interface Pixels {
  readonly width: number;
  readonly height: number;
  /** From 0 to 255, for a pixel counted along the rows. */
  valueAt(pixel: number, channel: number): number;
}

/** `undefined` for any image but a sound PNG, the only kind that every host can decode. */
export function pixelsOf(bytes: Uint8Array): Pixels | undefined {
  try {
    const image = decode(bytes);
    const { width, height, depth, palette, transparency } = image;
    const data = palette ? convertIndexedToRgb(image) : image.data;
    const channels = palette?.[0].length ?? image.channels;
    const [bits, rowBytes] = [palette ? 8 : depth, Math.ceil((width * depth) / 8)];
    const full = 2 ** bits - 1;
    const sampleAt = (pixel: number, index: number): number => {
      if (bits >= 8) return data[pixel * channels + index];
      const bit = (pixel % width) * bits;
      const byte = data[Math.floor(pixel / width) * rowBytes + (bit >> 3)];
      return (byte >> (8 - bits - (bit & 7))) & full;
    };
    const valueAt = (pixel: number, channel: number): number => {
      if (channel === ALPHA && channels % 2 === 1)
        return transparency?.every((value, at) => value === sampleAt(pixel, at)) ? 0 : 255;
      const index = channel === ALPHA ? channels - 1 : channels < 3 ? 0 : channel;
      return (255 * sampleAt(pixel, index)) / full;
    };
    return { width, height, valueAt };
  } catch {
    return undefined;
  }
}

/** An image that cannot be decoded may have some. */
export const hasClearPixels = memoized((bytes: Uint8Array): boolean => {
  const pixels = pixelsOf(bytes);
  if (!pixels) return true;
  for (let pixel = pixels.width * pixels.height - 1; pixel >= 0; pixel--)
    if (pixels.valueAt(pixel, ALPHA) < 128) return true;
  return false;
});

/** Where a channel of a new image comes from. Without one, the channel is full. */
export type ChannelSource =
  { readonly pixels: Pixels; readonly channel: number; adjust?(value: number): number } | undefined;

/** A PNG whose red, green, blue and alpha each come from another image, at the size of the first. */
export function packChannels(sources: readonly ChannelSource[]): Uint8Array {
  const { width, height } = sources.find(Boolean)!.pixels;
  const data = new Uint8Array(4 * width * height).fill(255);
  sources.forEach((source, to) => {
    if (!source) return;
    const { pixels, channel, adjust = (value) => value } = source;
    for (let pixel = 0; pixel < width * height; pixel++) {
      const column = Math.floor(((pixel % width) * pixels.width) / width);
      const row = Math.floor((Math.floor(pixel / width) * pixels.height) / height);
      const value = pixels.valueAt(row * pixels.width + column, channel);
      data[4 * pixel + to] = Math.round(adjust(value));
    }
  });
  return encode({ width, height, data });
}
