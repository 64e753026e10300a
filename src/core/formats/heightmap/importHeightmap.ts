import { InputError } from '../../errors';
import { emptyLevel, type Level } from '../../level/level';
import { extensionOf } from '../../project/paths';
import { HEIGHTS, writeSamples } from '../../terrain/channel';
import { withTerrain } from '../../terrain/heights';
import type { HeightImage, HeightmapHints } from './heightImage';
import { isPng, readPngHeights } from './png';
import { readRawHeights } from './raw';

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

/** An eighth of the longer side, which looks like hills at any size. */
export const usualHeightRange = ({ width, depth }: HeightImage, spacing = 1): [number, number] => [
  0,
  Math.max(1, Math.round((Math.max(width, depth) * spacing) / 8)),
];

export interface HeightmapOptions {
  /** The heights of the image's darkest and brightest possible values. */
  readonly heightRange?: [number, number];
  readonly spacing?: number;
}

/** A level whose samples are the image's own values, so that none of its levels is lost. */
export function levelFromHeightmap(
  image: HeightImage,
  { heightRange, spacing = 1 }: HeightmapOptions = {},
): Level {
  const [low, high] = heightRange ?? usualHeightRange(image, spacing);
  const { width, depth, values, white } = image;
  const terrain = { width, depth, spacing, heightOffset: low, heightStep: (high - low) / white };
  return writeSamples(
    withTerrain(emptyLevel, { ...terrain, imageRange: [low, high] }),
    HEIGHTS,
    values,
  );
}

/** Reads "MIN,MAX", or gives `undefined` if the text is not two rising numbers. */
export function parseHeightRange(text: string): [number, number] | undefined {
  const numbers = text.split(',').map((part) => (part.trim() === '' ? NaN : Number(part)));
  const [low, high] = numbers;
  return numbers.length === 2 && numbers.every(Number.isFinite) && low < high
    ? [low, high]
    : undefined;
}
