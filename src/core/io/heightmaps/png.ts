import { decode, type DecodedPng } from 'fast-png';
import { InputError, messageOf } from '../../base/errors';
import { WHITE, type HeightImage, type HeightmapHints } from './heightImage';
import { assertTerrainSize } from '../../model/heightfield/textSize';
import { pixelChunksOf } from './pngChunks';

const SIGNATURE = [0x89, 0x50, 0x4e, 0x47];
const HEADER_END = 24;
/** In bytes: four channels of 16 bits, and room for the byte that starts each row. */
const MOST_PER_PIXEL = 10;

export const isPng = (bytes: Uint8Array): boolean =>
  SIGNATURE.every((byte, index) => bytes[index] === byte);

function decodeChecked(bytes: Uint8Array): DecodedPng {
  if (bytes.length < HEADER_END) throw new InputError('This PNG is cut short.');
  // Before decoding, so that a header cannot make us allocate gigabytes.
  const header = new DataView(bytes.buffer, bytes.byteOffset, HEADER_END);
  const [width, depth] = [header.getUint32(16), header.getUint32(20)];
  assertTerrainSize(width, depth);
  try {
    return decode(pixelChunksOf(bytes, width * depth * MOST_PER_PIXEL), { checkCrc: true });
  } catch (error) {
    throw new InputError(`This PNG is damaged or cut short (${messageOf(error)}).`);
  }
}

/** Gives a pixel's red, green or blue from 0 to `WHITE`, whatever the file's depth and palette. */
function channelReader({
  data,
  width,
  depth,
  channels,
  palette,
}: DecodedPng): (pixel: number, channel: number) => number {
  const rowBytes = Math.ceil((width * depth) / 8);
  const largest = 2 ** depth - 1;
  const stored = (pixel: number, channel: number): number => {
    if (depth >= 8) return data[pixel * channels + (channels < 3 ? 0 : channel)];
    const bit = (pixel % width) * depth;
    return (
      (data[Math.floor(pixel / width) * rowBytes + (bit >> 3)] >> (8 - depth - (bit & 7))) & largest
    );
  };
  // A colour image may carry a palette as a mere suggestion.
  if (palette && channels === 1)
    return (pixel, channel) => (palette[stored(pixel, 0)]?.[channel] ?? 0) * 257;
  return (pixel, channel) => (stored(pixel, channel) * WHITE) / largest;
}

/** Colour profiles, gamma and alpha are ignored: the numbers are heights, not light. */
export function readPngHeights(bytes: Uint8Array, { packing }: HeightmapHints): HeightImage {
  const png = decodeChecked(bytes);
  const channel = channelReader(png);
  const values = new Uint16Array(png.width * png.height);
  const size = { width: png.width, depth: png.height, values };

  // Grey saved as RGB often has red and green one apart, so only a blue of 0 throughout tells.
  const looksPacked = (): boolean =>
    png.depth === 8 &&
    values.every((_, i) => channel(i, 2) === 0) &&
    values.some((_, i) => channel(i, 0) + channel(i, 1) > 0);
  if (packing ? packing === 'redGreen' : looksPacked()) {
    for (let i = 0; i < values.length; i++)
      values[i] = (channel(i, 0) & 0xff00) + (channel(i, 1) >> 8);
    return {
      ...size,
      white: 255 * 256,
      reading: { packing: 'redGreen' },
      description: 'PNG with height packed as red plus green/256',
    };
  }
  for (let i = 0; i < values.length; i++)
    values[i] = Math.round((channel(i, 0) + channel(i, 1) + channel(i, 2)) / 3);
  return {
    ...size,
    white: WHITE,
    reading: { packing: 'grey' },
    description: `${png.depth}-bit grey PNG`,
  };
}
