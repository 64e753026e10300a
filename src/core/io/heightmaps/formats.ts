import { InputError } from '../../base/errors';
import { extensionOf } from '../../base/paths';
import type { Source } from '../importing/importer';
import { readAsciiGrid } from './asciiGrid';
import { decodeExr } from './exr';
import { readPixels, type Pixels } from './packings';
import { decodePng } from './png';
import { readRaw } from './raw';
import type { HeightmapHints, Readings, SizeCheck } from './reading';
import { readSrtm } from './srtm';
import { decodeColorTiff, readTiff } from './tiff';

interface HeightmapFormat {
  readonly name: string;
  readonly extensions: readonly string[];
  /** What its files start with, as Latin-1. A format that has this is known by it under any name. */
  readonly signature?: RegExp;
  read(source: Source, hints: HeightmapHints, check: SizeCheck): Readings | Promise<Readings>;
  /** For a format that can hold colour. */
  pixels?(bytes: Uint8Array, check: SizeCheck): Promise<Pixels | undefined>;
}

const picture = (
  pixels: (bytes: Uint8Array, check: SizeCheck) => Promise<Pixels>,
): Pick<HeightmapFormat, 'read' | 'pixels'> => ({
  pixels,
  read: async ({ bytes }, { packing }, check) => readPixels(await pixels(bytes, check), packing),
});

const raw = (extension: string, bits?: HeightmapHints['bits']): HeightmapFormat => ({
  name: 'a RAW file',
  extensions: [extension],
  read: ({ bytes }, hints) =>
    readRaw(bytes, { ...hints, bits: hints.bits ?? (hints.sampleType === 'float' ? 32 : bits) }),
});

const FORMATS: readonly HeightmapFormat[] = [
  {
    name: 'a PNG image',
    extensions: ['png'],
    signature: /^\x89PNG/,
    ...picture(async (bytes, check) => decodePng(bytes, check)),
  },
  {
    name: 'a TIFF image',
    extensions: ['tif', 'tiff'],
    signature: /^(II[*+]\0|MM\0[*+])/,
    read: ({ bytes }, { packing }, check) => readTiff(bytes, packing, check),
    pixels: decodeColorTiff,
  },
  {
    name: 'an EXR image',
    extensions: ['exr'],
    signature: /^v\/1.[^\0][^]\0\0/,
    ...picture(decodeExr),
  },
  {
    name: 'an ESRI ASCII grid',
    extensions: ['asc'],
    read: ({ bytes }, _, check) => ({ readings: [readAsciiGrid(bytes, check)] }),
  },
  {
    name: 'an SRTM tile',
    extensions: ['hgt'],
    read: ({ name, bytes }) => ({ readings: [readSrtm(name, bytes)] }),
  },
  raw('raw'),
  raw('r8', 8),
  raw('r16', 16),
  raw('r32', 32),
];

export const HEIGHTMAP_EXTENSIONS = FORMATS.flatMap(({ extensions }) => extensions);

const byExtension = (extension: string): HeightmapFormat | undefined =>
  FORMATS.find(({ extensions }) => extensions.includes(extension));

function byContent({ bytes }: Source): HeightmapFormat | undefined {
  const start = String.fromCharCode(...bytes.subarray(0, 16));
  // ArcGIS names its grids .txt as often as .asc.
  if (/^\W*n(cols|rows)\s/i.test(start)) return byExtension('asc');
  return FORMATS.find(({ signature }) => signature?.test(start));
}

export const isHeightmap = (source: Source): boolean =>
  !!(byContent(source) ?? byExtension(extensionOf(source.name).slice(1)));

export function formatOf(source: Source): HeightmapFormat {
  if (source.bytes.length === 0) throw new InputError('The file is empty.');
  const [known, named] = [byContent(source), byExtension(extensionOf(source.name).slice(1))];
  if (known) return known;
  if (named?.signature) throw new InputError(`This is not ${named.name}, despite its name.`);
  if (named) return named;
  throw new InputError(`A heightmap must be one of .${HEIGHTMAP_EXTENSIONS.join(', .')}.`);
}
