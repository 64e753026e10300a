import { InputError, messageOf } from '../../base/errors';
import { MAX_TERRAIN_SIDE } from '../../base/limits';
import type { Size } from '../../model/heightfield/raster';

export const CHANNELS = ['red', 'green', 'blue', 'alpha'] as const;
export const PACKINGS = ['grey', 'redGreen', 'mapbox', 'terrarium', ...CHANNELS] as const;
export type Packing = (typeof PACKINGS)[number];

/** What a file does not say about itself. Whatever is left out is guessed. */
export interface HeightmapHints {
  readonly width?: number;
  readonly depth?: number;
  readonly bits?: 8 | 16 | 32;
  readonly sampleType?: 'unsigned' | 'signed' | 'float';
  readonly byteOrder?: 'little' | 'big';
  readonly packing?: Packing;
  readonly heightUnit?: 'metres' | 'feet' | 'relative';
  readonly voidValue?: number;
}

/** One way to take a file's bytes as heights. Row 0 is north, the lowest z. */
export interface Reading extends Size {
  /** A sample, counted row by row, or NaN for a void. Nothing is copied, so a huge file stays affordable. */
  at(index: number): number;
  /** Such as "16-bit grey PNG". */
  readonly description: string;
  /** The hints that select this reading. */
  readonly hints: HeightmapHints;
  /** For a picture: the value that stands for the top of the height range. */
  readonly white?: number;
  /** For a picture of fewer than 16 bits, which `at` scales up: what it multiplies by. */
  readonly gain?: number;
  /** For measured heights: the metres in one unit. With neither this nor `white`, the values decide. */
  readonly unit?: number;
  /** The metres between columns and between rows, if the file says. */
  readonly cell?: readonly [x: number, z: number];
  /** What was assumed or left out. */
  readonly notes?: readonly string[];
}

export interface Readings {
  /** The likeliest first. */
  readonly readings: readonly Reading[];
  /** Why a person must choose, if the first is not safe to take unasked. */
  readonly doubt?: string;
}

/** Hears a file's size before its samples are decoded, and throws to refuse it. */
export type SizeCheck = (size: Size) => void;

export const WHITE = 65535;
export const FOOT = 0.3048;
const MAX_SOURCE_SIDE = 16_385;

export const checkSourceSize: SizeCheck = ({ width, depth }) => {
  if (width >= 2 && depth >= 2 && width * depth <= MAX_SOURCE_SIDE ** 2) return;
  throw new InputError(
    `A heightmap of ${width}×${depth} samples cannot be read. It must have at least 2×2, and no more in all than ${MAX_SOURCE_SIDE}×${MAX_SOURCE_SIDE}.`,
  );
};

/** For a source that is not going to be resampled. */
export const checkTerrainSize: SizeCheck = (size) => {
  checkSourceSize(size);
  if (Math.max(size.width, size.depth) <= MAX_TERRAIN_SIDE) return;
  throw new InputError(
    `This has ${size.width}×${size.depth} samples, and a terrain has at most ${MAX_TERRAIN_SIDE} a side. Resample it with --samples ${MAX_TERRAIN_SIDE}, or fewer.`,
  );
};

/** What to throw when a decoder fails. */
export const damaged = (format: string, cause: unknown): InputError =>
  cause instanceof InputError
    ? cause
    : new InputError(`This ${format} is damaged or cut short (${messageOf(cause)}).`);

/** The bytes as a buffer of their own, without a copy if they fill theirs. */
export const bufferOf = ({ buffer, byteOffset, length }: Uint8Array): ArrayBuffer =>
  (length === buffer.byteLength
    ? buffer
    : buffer.slice(byteOffset, byteOffset + length)) as ArrayBuffer;

const PROBES = 4000;

/** Indices below `length`, evenly but not periodically spread, for judging a large file quickly. */
export const probesOf = (length: number): number[] =>
  Array.from({ length: Math.max(Math.min(length, PROBES), 0) }, (_, probe) =>
    length <= PROBES ? probe : Math.floor(((probe * Math.SQRT2) % 1) * length),
  );

/** The mean of a measure over some indices, leaving out those where it is not finite. */
export function meanOver(indices: readonly number[], measure: (index: number) => number): number {
  const values = indices.map(measure).filter(Number.isFinite);
  return values.reduce((sum, value) => sum + value, 0) / (values.length || 1);
}
