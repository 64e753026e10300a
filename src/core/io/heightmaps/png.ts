import { decode, type DecodedPng } from 'fast-png';
import { InputError } from '../../base/errors';
import type { Pixels } from './packings';
import { pixelChunksOf } from './pngChunks';
import { damaged, WHITE, type SizeCheck } from './reading';

const HEADER_END = 24;
/** In bytes: four channels of 16 bits, and room for the byte that starts each row. */
const MOST_PER_PIXEL = 10;
/** At one bit each, under deflate's best ratio. */
const MOST_PIXELS_PER_BYTE = 8 * 1032;

function decodeChecked(bytes: Uint8Array, checkSize: SizeCheck): DecodedPng {
  if (bytes.length < HEADER_END) throw new InputError('This PNG is cut short.');
  // Before decoding, so that a header cannot make us allocate gigabytes.
  const header = new DataView(bytes.buffer, bytes.byteOffset, HEADER_END);
  const [width, depth] = [header.getUint32(16), header.getUint32(20)];
  checkSize({ width, depth });
  try {
    if (width * depth > bytes.length * MOST_PIXELS_PER_BYTE)
      throw new Error('it is too short for its size');
    return decode(pixelChunksOf(bytes, width * depth * MOST_PER_PIXEL), { checkCrc: true });
  } catch (error) {
    throw damaged('PNG', error);
  }
}

/** Colour profiles and gamma are ignored: the numbers are heights, not light. */
export function decodePng(bytes: Uint8Array, checkSize: SizeCheck): Pixels {
  const { data, width, height, depth: bits, channels, palette } = decodeChecked(bytes, checkSize);
  const rowBytes = Math.ceil((width * bits) / 8);
  const largest = 2 ** bits - 1;
  const stored = (pixel: number, channel: number): number => {
    if (bits >= 8)
      return data[pixel * channels + (channel === 3 ? channels - 1 : channels < 3 ? 0 : channel)];
    const bit = (pixel % width) * bits;
    const byte = data[Math.floor(pixel / width) * rowBytes + (bit >> 3)];
    return (byte >> (8 - bits - (bit & 7))) & largest;
  };
  // A colour image may carry a palette as a mere suggestion.
  const colors = channels === 1 ? palette : undefined;
  const scale = WHITE / largest;
  return {
    width,
    depth: height,
    format: 'PNG',
    bits,
    hasColor: channels >= 3 || !!colors,
    hasAlpha: channels % 2 === 0,
    channel: colors
      ? (pixel, channel) => (colors[stored(pixel, 0)]?.[channel] ?? 0) * 257
      : (pixel, channel) => stored(pixel, channel) * scale,
  };
}
