import type { getDecoder, GeoTIFFImage, Pool, TypedArray } from 'geotiff';
import { InputError } from '../../base/errors';
import { readGeoTags } from './geoTags';
import { readPixels, type Pixels } from './packings';
import {
  bufferOf,
  damaged,
  WHITE,
  type Packing,
  type Reading,
  type Readings,
  type SizeCheck,
} from './reading';

const [WHITE_IS_ZERO, BLACK_IS_ZERO, RGB, PALETTE] = [0, 1, 2, 3];
const [UNSIGNED, SIGNED, FLOAT] = [1, 2, 3];
const [NO_PREDICTOR, HORIZONTAL_PREDICTOR] = [1, 2];
const BIG_TIFF = 43;
const LERC = 34887;
/** None, LZW, JPEG, two codes for deflate, PackBits, LERC and Zstandard. */
const COMPRESSIONS = [1, 5, 7, 8, 32946, 32773, LERC, 50000];
/** Decoded in bands of about this many samples, as geotiff holds all of a request's blocks at once. */
const BAND_SAMPLES = 2 ** 20;

const unsupported = (what: string): InputError =>
  new InputError(
    `This TIFF ${what}, which cannot be read. Save it again as grey with deflate, as "gdal_translate -b 1 -co COMPRESS=DEFLATE" does.`,
  );

/** geotiff allocates for however many values a tag claims to have. */
function assertTagsFit(bytes: Uint8Array): void {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  const little = bytes[0] === 'I'.charCodeAt(0);
  const isBig = view.getUint16(2, little) === BIG_TIFF;
  const long = (at: number): number =>
    isBig ? Number(view.getBigUint64(at, little)) : view.getUint32(at, little);
  const start = long(isBig ? 8 : 4);
  const [tags, first, size] = isBig
    ? [long(start), start + 8, 20]
    : [view.getUint16(start, little), start + 2, 12];
  for (let tag = 0; tag < tags; tag++)
    if (long(first + tag * size + 4) > bytes.length) throw new Error('a tag runs past its end');
}

/** geotiff reads past the end of a file without complaint, and allocates for whatever size it is told. */
async function assertWhole(image: GeoTIFFImage, fileLength: number): Promise<void> {
  const tags = image.getFileDirectory();
  const block = image.isTiled ? 'Tile' : 'Strip';
  const offsets = (await tags.loadValue(`${block}Offsets`)) ?? [];
  const lengths = (await tags.loadValue(`${block}ByteCounts`)) ?? [];
  const blocks =
    Math.ceil(image.getWidth() / image.getTileWidth()) *
    Math.ceil(image.getHeight() / image.getTileHeight());
  if (!(offsets.length >= blocks)) throw new Error('it has too few blocks for its size');
  for (let i = 0; i < offsets.length; i++)
    if (!(Number(offsets[i]) + Number(lengths[i]) <= fileLength))
      throw new Error('its samples run past its end');
}

/** geotiff undoes a predictor as if the samples were little-endian, so this makes them so first. */
function littleEndianPool(image: GeoTIFFImage): Pool {
  const size = image.getSampleByteSize(0);
  const bindParameters = (...args: Parameters<typeof getDecoder>): unknown => ({
    async decode(block: ArrayBuffer) {
      const decoder = await (await import('./geotiffLibrary')).getDecoder(...args);
      const decompress = decoder.decodeBlock.bind(decoder);
      decoder.decodeBlock = async (compressed) => {
        const bytes = new Uint8Array(await decompress(compressed));
        for (let at = 0; at < bytes.length; at += size) bytes.subarray(at, at + size).reverse();
        return bytes.buffer;
      };
      return decoder.decode(block);
    },
  });
  return { bindParameters } as Pool;
}

async function readPlanes(image: GeoTIFFImage, samples: number[]): Promise<TypedArray[]> {
  const tags = image.getFileDirectory();
  const [width, depth, blockRows] = [image.getWidth(), image.getHeight(), image.getTileHeight()];
  const predictor = (await tags.loadValue('Predictor')) ?? NO_PREDICTOR;
  const swaps = !image.littleEndian && predictor === HORIZONTAL_PREDICTOR;
  if (predictor !== NO_PREDICTOR) image.littleEndian = true;
  const pool = swaps ? littleEndianPool(image) : undefined;
  const rows = Math.ceil(BAND_SAMPLES / width / blockRows) * blockRows;
  let planes: TypedArray[] | undefined;
  for (let row = 0; row < depth; row += rows) {
    const window = [0, row, width, Math.min(row + rows, depth)];
    const band = await image.readRasters({ window, samples, pool });
    if (rows >= depth) return band;
    planes ??= samples.map((sample) => image.getArrayForSample(sample, width * depth));
    planes.forEach((plane, index) => plane.set(band[index], row * width));
  }
  return planes!;
}

/** Colour as `Pixels`, or one band of numbers as a `Reading`, with the rest of what the file says. */
async function decode(
  bytes: Uint8Array,
  checkSize: SizeCheck,
): Promise<{ pixels?: Pixels; band?: Reading; place: Pick<Reading, 'cell' | 'notes'> }> {
  assertTagsFit(bytes);
  const { fromArrayBuffer } = await import('./geotiffLibrary');
  const image = await (await fromArrayBuffer(bufferOf(bytes))).getImage();
  const [width, depth, bands] = [image.getWidth(), image.getHeight(), image.getSamplesPerPixel()];
  checkSize({ width, depth });
  await assertWhole(image, bytes.length);
  const tags = image.getFileDirectory();
  const [type, bits, noData] = [
    image.getSampleFormat(),
    image.getBitsPerSample(),
    image.getGDALNoData(),
  ];
  const colors = tags.getValue('PhotometricInterpretation') ?? BLACK_IS_ZERO;
  const compression = tags.getValue('Compression') ?? 1;
  if (!COMPRESSIONS.includes(compression)) throw unsupported(`has compression ${compression}`);
  if (colors > PALETTE) throw unsupported('is in CMYK, YCbCr or Lab colour');
  if (type > FLOAT || (type !== FLOAT && bits > 32) || (type !== UNSIGNED && bits % 8 > 0))
    throw unsupported(`has ${bits}-bit samples of format ${type}`);
  if (compression === LERC && Number.isNaN(noData))
    throw unsupported("keeps its voids in LERC's mask");

  const { flipped, scale, offset, unit, cell, notes } = await readGeoTags(image);
  const colorBands = colors === RGB ? 3 : 1;
  const hasAlpha = bands > colorBands && (colors === RGB || !!tags.getValue('ExtraSamples')?.[0]);
  const planes = await readPlanes(image, [...Array(colorBands + Number(hasAlpha)).keys()]);
  for (const plane of planes) {
    if (flipped[1]) plane.reverse();
    for (let row = 0; flipped[0] !== flipped[1] && row < depth; row++)
      plane.subarray(row * width, (row + 1) * width).reverse();
  }
  const unread = bands > planes.length ? [`Only the first of its ${bands} bands was read.`] : [];
  const place = { cell, notes: [...notes, ...unread] };
  const format = cell ? 'GeoTIFF' : 'TIFF';
  const [values, alpha] = [planes[0], hasAlpha ? planes[colorBands] : undefined];
  const toWhite = type === FLOAT ? 1 : WHITE / (2 ** bits - 1);

  // In a GIS file a palette only colours the heights.
  const palette = colors === PALETTE && !cell ? await tags.loadValue('ColorMap') : undefined;
  if (colors === RGB || palette) {
    const channel: Pixels['channel'] = palette
      ? (pixel, index) => palette[(index << bits) + values[pixel]]
      : (pixel, index) => planes[index][pixel] * toWhite;
    const isFloat = type === FLOAT;
    return {
      place,
      pixels: { width, depth, format, bits, isFloat, hasColor: true, hasAlpha, channel },
    };
  }

  const isPicture = type === UNSIGNED && unit === undefined;
  const isInverted = isPicture && colors === WHITE_IS_ZERO;
  const [factor, base] = isInverted
    ? [-toWhite, WHITE]
    : isPicture
      ? [toWhite, 0]
      : [scale, offset];
  const voidValue =
    noData !== null && values instanceof Float32Array ? Math.fround(noData) : noData;
  const cutOut = isPicture ? undefined : alpha;
  const kind = type === FLOAT ? 'float ' : type === SIGNED ? 'signed ' : isPicture ? 'grey ' : '';
  const band: Reading = {
    width,
    depth,
    at: (i) => (values[i] === voidValue || cutOut?.[i] === 0 ? NaN : values[i] * factor + base),
    description: `${bits}-bit ${kind}${format}`,
    hints: {},
    ...(isPicture && { white: WHITE, gain: toWhite }),
    unit,
  };
  return { place, band };
}

const decodeChecked: typeof decode = (bytes, checkSize) =>
  decode(bytes, checkSize).catch((error) => Promise.reject(damaged('TIFF', error)));

export async function readTiff(
  bytes: Uint8Array,
  packing: Packing | undefined,
  checkSize: SizeCheck,
): Promise<Readings> {
  const { pixels, band, place } = await decodeChecked(bytes, checkSize);
  const found = pixels ? readPixels(pixels, packing) : { readings: [band!] };
  return { ...found, readings: found.readings.map((reading) => ({ ...reading, ...place })) };
}

/** `undefined` if it has no colour. */
export const decodeColorTiff = async (
  bytes: Uint8Array,
  checkSize: SizeCheck,
): Promise<Pixels | undefined> => (await decodeChecked(bytes, checkSize)).pixels;
