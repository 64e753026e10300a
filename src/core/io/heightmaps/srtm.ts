import { InputError } from '../../base/errors';
import { cellOfDegrees, degreesNote } from './geography';
import { samplerOf } from './raw';
import type { Reading } from './reading';

/** An SRTM tile covers one degree, and is named after its south-west corner, as N46E007.hgt is. */
export function readSrtm(name: string, bytes: Uint8Array): Reading {
  const side = Math.sqrt(bytes.length / 2);
  if (!Number.isInteger(side))
    throw new InputError(
      `An SRTM tile is a square of 16-bit heights, which ${bytes.length.toLocaleString('en-US')} bytes do not make. It may be cut short, or still zipped.`,
    );
  const [, hemisphere, degrees] = /([NS])([0-8]\d)_?[EW]\d{3}/i.exec(name) ?? [];
  const latitude = degrees ? Number(degrees) * (/s/i.test(hemisphere) ? -1 : 1) + 0.5 : 0;
  return {
    width: side,
    depth: side,
    at: samplerOf(bytes, { bits: 16, sampleType: 'signed', byteOrder: 'big' }),
    description: 'SRTM tile',
    hints: {},
    unit: 1,
    cell: cellOfDegrees([1 / (side - 1), 1 / (side - 1)], latitude),
    notes: [
      degrees
        ? degreesNote(latitude)
        : 'Its name gives no latitude, as N46E007.hgt does, so it is as wide as a tile at the equator.',
    ],
  };
}
