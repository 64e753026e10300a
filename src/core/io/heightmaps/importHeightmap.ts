import { InputError } from '../../base/errors';
import { emptyLevel, type Level } from '../../model/level/level';
import { extensionOf } from '../../base/paths';
import { fitsSchema } from '../../records/fits';
import { HEIGHTS, writeSamples } from '../../model/heightfield/channel';
import { withTerrain } from '../../edit/terrain/addTerrain';
import { stretched } from '../../model/heightfield/raster';
import { Terrain } from '../../model/terrain/sections';
import type { HeightImage, HeightmapHints } from './heightImage';
import { importedSize } from './importedSize';
import { isPng, readPngHeights } from './png';
import { likelyRawWidth, readRawHeights } from './raw';

export const HEIGHTMAP_EXTENSIONS = ['png', 'raw', 'r16', 'r8'];
const BITS_BY_EXTENSION: Readonly<Record<string, 8 | 16>> = { '.r16': 16, '.r8': 8 };

export function readHeightImage(
  name: string,
  bytes: Uint8Array,
  hints: HeightmapHints = {},
): HeightImage {
  if (bytes.length === 0) throw new InputError('The file is empty.');
  if (isPng(bytes)) return readPngHeights(bytes, hints);
  const extension = extensionOf(name);
  if (extension === '.png') throw new InputError('This is not a PNG image, despite its name.');
  if (!HEIGHTMAP_EXTENSIONS.includes(extension.slice(1))) {
    throw new InputError('A heightmap must be a PNG image, or a .raw, .r16 or .r8 file.');
  }
  return readRawHeights(bytes, { ...hints, bits: hints.bits ?? BITS_BY_EXTENSION[extension] });
}

/** The same, but it also guesses the width of a RAW file that is not square, for a person to check. */
export function guessHeightImage(
  name: string,
  bytes: Uint8Array,
  hints: HeightmapHints,
): HeightImage {
  try {
    return readHeightImage(name, bytes, hints);
  } catch (error) {
    if (isPng(bytes) || hints.width !== undefined || hints.depth !== undefined) throw error;
    const bits = hints.bits ?? BITS_BY_EXTENSION[extensionOf(name)] ?? (bytes.length % 2 ? 8 : 16);
    const width = likelyRawWidth(bytes, bits);
    if (width === undefined) throw error;
    return readHeightImage(name, bytes, { ...hints, bits, width });
  }
}

/** An eighth of the longer side, which looks like hills at any size. */
export const usualHeightRange = ({ width, depth }: HeightImage, spacing = 1): [number, number] => [
  0,
  Math.max(1, Math.round((Math.max(width, depth) * spacing) / 8)),
];

export interface HeightmapOptions {
  /** The heights of the image's darkest and brightest possible values. */
  readonly heightRange?: [number, number];
  /** The distance between the image's pixels. */
  readonly spacing?: number;
  /** Resamples it to this many along its longer side, covering the same ground. */
  readonly samples?: number;
}

/** A level whose samples are the image's own values, so that none of its levels is lost. */
export function levelFromHeightmap(
  image: HeightImage,
  { heightRange, spacing = 1, samples }: HeightmapOptions = {},
): Level {
  const [low, high] = heightRange ?? usualHeightRange(image, spacing);
  const { scale, ...size } = importedSize(image, samples);
  const values = scale === 1 ? image.values : stretched(image, size).values;
  const terrain = {
    ...size,
    spacing: spacing * scale,
    heightOffset: low,
    heightStep: (high - low) / image.white,
  };
  if (!(low < high)) throw new InputError('The height of black must be below that of white.');
  if (!fitsSchema(Terrain, terrain))
    throw new InputError(`Samples cannot be ${terrain.spacing} m apart. Choose another spacing.`);
  return writeSamples(
    withTerrain(emptyLevel, { ...terrain, imageRange: [low, high] }),
    HEIGHTS,
    values,
  );
}
