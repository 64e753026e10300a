import { InputError } from '../../base/errors';
import type { Size } from '../../model/heightfield/raster';
import type { Pixels } from './packings';
import { bufferOf, damaged, type SizeCheck } from './reading';

const FLOAT_OUTPUT = 1015;
const [UINT, HALF] = [0, 1];
const [TILED, DEEP_OR_MULTIPART] = [0x2, 0x18];
/** By compression: none, RLE, ZIPS, ZIP, PIZ, PXR24, B44, B44A, DWAA and DWAB. */
const ROWS_PER_BLOCK = [1, 1, 1, 16, 32, 16, undefined, undefined, 32, 256];
const FIRST_DWA = 8;
/** What follows a channel's name: its type, a flag and its sampling. */
const CHANNEL_BYTES = 16;

interface Channel {
  readonly name: string;
  readonly type: number;
  /** Where its name is in the file. */
  readonly start: number;
}

interface Header extends Size {
  readonly channels: readonly Channel[];
  readonly compression: number;
}

const unsupported = (what: string): InputError =>
  new InputError(
    `This EXR ${what}, which cannot be read. Save it again as one layer of floats with ZIP compression.`,
  );

/** parse-exr allocates before it tells the size, and misreads some layouts, so they are checked first. */
function readHeader(bytes: Uint8Array, checkSize: SizeCheck): Header {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  if (bytes[5] & DEEP_OR_MULTIPART) throw unsupported('is deep or has several parts');
  let at = 8;
  const word = (): string => {
    const end = bytes.indexOf(0, at);
    if (end < 0 || end > at + 255) throw new Error('its header does not end');
    return String.fromCharCode(...bytes.subarray(at, (at = end + 1) - 1));
  };
  const starts = new Map<string, number>();
  for (let name = word(); name !== ''; name = word()) {
    word();
    starts.set(name, at + 4);
    at += 4 + view.getUint32(at, true);
  }
  const [list, window, compressionAt, orderAt] = [
    'channels',
    'dataWindow',
    'compression',
    'lineOrder',
  ].map((name) => {
    if (!starts.has(name)) throw new Error(`its header has no ${name}`);
    return starts.get(name)!;
  });
  const side = (axis: number): number =>
    view.getInt32(window + 8 + 4 * axis, true) - view.getInt32(window + 4 * axis, true) + 1;
  const size = { width: side(0), depth: side(1) };
  checkSize(size);

  const compression = bytes[compressionAt];
  const rows = ROWS_PER_BLOCK[compression];
  if (!rows) throw unsupported('has B44 or an unknown compression');
  if (!(bytes[5] & TILED)) {
    if (bytes[orderAt] !== 0) throw unsupported('stores its rows from the bottom up');
    const lastBlock = view.getBigUint64(at + 8 * (Math.ceil(size.depth / rows) - 1), true);
    const end = Number(lastBlock) + 8 + view.getUint32(Number(lastBlock) + 4, true);
    if (end > bytes.length) throw new Error('its samples run past its end');
  }
  const channels: Channel[] = [];
  for (at = list; bytes[at] !== 0; at += CHANNEL_BYTES) {
    channels.push({ start: at, name: word(), type: view.getInt32(at, true) });
    if (view.getInt32(at + 8, true) * view.getInt32(at + 12, true) !== 1)
      throw unsupported('has subsampled colour');
  }
  if (channels.length === 0) throw new Error('it has no channels');
  return { ...size, channels, compression };
}

/** parse-exr reads only RGB or Y, so this is a copy in which the wanted channel is the only Y. */
function withChannelAsY(bytes: Uint8Array, { channels }: Header, wanted: Channel): ArrayBuffer {
  const endOf = ({ start, name }: Channel): number => start + name.length + 1 + CHANNEL_BYTES;
  const list = channels.flatMap((channel) => [
    (channel === wanted ? 'Y' : '_').charCodeAt(0),
    0,
    ...bytes.subarray(endOf(channel) - CHANNEL_BYTES, endOf(channel)),
  ]);
  const [start, rest] = [channels[0].start, bytes.subarray(endOf(channels.at(-1)!))];
  const copy = new Uint8Array(start + list.length + rest.length);
  copy.set(bytes.subarray(0, start));
  copy.set(list, start);
  copy.set(rest, start + list.length);
  new DataView(copy.buffer).setUint32(start - 4, list.length + 1, true);
  return copy.buffer;
}

/** Red, green and blue with any alpha, of the first layer that has them, or else the only channel. */
function wantedChannels({ channels }: Header): Channel[] {
  const named = (name: string): Channel[] => channels.filter((one) => one.name === name);
  const layer = channels.find(({ name }) => /(^|\.)R$/.test(name))?.name.slice(0, -1) ?? '';
  const colors = [...'RGB'].flatMap((letter) => named(layer + letter));
  if (colors.length === 3) return [...colors, ...named(`${layer}A`)];
  const opaque = channels.filter(({ name }) => !/(^|\.)A$/.test(name));
  const single = opaque.length === 1 ? opaque : named('Y');
  if (single.length === 1) return single;
  throw unsupported(`has the channels ${channels.map(({ name }) => name).join(', ')}`);
}

async function decode(bytes: Uint8Array, checkSize: SizeCheck): Promise<Pixels> {
  const header = readHeader(bytes, checkSize);
  const { width, depth, channels, compression } = header;
  const wanted = wantedChannels(header);
  if (wanted.some(({ type }) => type === UINT)) throw unsupported('holds integers');
  const isPlain =
    wanted.every(({ name }) => name.length === 1 && 'RGBAY'.includes(name)) &&
    (wanted.length > 1 || wanted[0].name === 'Y') &&
    channels.every(({ type }) => type === wanted[0].type);
  // DWA decides by a channel's name how it is compressed.
  if (!isPlain && compression >= FIRST_DWA) throw unsupported('has DWA-compressed layers');
  const { default: parseExr } = await import('parse-exr');
  const planes = (
    isPlain ? [bufferOf(bytes)] : wanted.map((channel) => withChannelAsY(bytes, header, channel))
  ).map((buffer) => parseExr(buffer, FLOAT_OUTPUT).data);
  const hasColor = wanted.length > 1;
  // The rows come out from the bottom up, as OpenGL wants them.
  const flipped = (pixel: number): number =>
    pixel + (depth - 1 - 2 * Math.floor(pixel / width)) * width;
  return {
    width,
    depth,
    format: 'EXR',
    bits: wanted[0].type === HALF ? 16 : 32,
    isFloat: true,
    hasColor,
    hasAlpha: wanted.length === 4,
    channel:
      isPlain && hasColor
        ? (pixel, index) => planes[0][flipped(pixel) * 4 + index]
        : (pixel, index) => planes[hasColor ? index : 0][flipped(pixel)],
  };
}

export const decodeExr: typeof decode = (bytes, checkSize) =>
  decode(bytes, checkSize).catch((error) => Promise.reject(damaged('EXR', error)));
