import { InputError } from '../../base/errors';
import type { Size } from '../../model/heightfield/raster';
import {
  CHANNELS,
  meanOver,
  probesOf,
  WHITE,
  type Packing,
  type Reading,
  type Readings,
} from './reading';

/** A decoded picture, whatever its file format. */
export interface Pixels extends Size {
  /** Such as "PNG". */
  readonly format: string;
  readonly bits: number;
  readonly isFloat?: boolean;
  readonly hasColor: boolean;
  readonly hasAlpha: boolean;
  /** A pixel's red, green, blue or alpha: as stored if a float, and else from 0 to `WHITE`. */
  channel(pixel: number, channel: number): number;
}

const ALPHA = 3;

function readingOf(pixels: Pixels, packing: Packing): Reading {
  const { width, depth, format, bits, isFloat, hasColor, hasAlpha, channel } = pixels;
  const common = { width, depth, hints: { packing } };
  const byte = (pixel: number, index: number): number => channel(pixel, index) >> 8;
  const packed = (i: number): number =>
    hasAlpha && channel(i, ALPHA) === 0 ? NaN : (byte(i, 0) << 16) + (byte(i, 1) << 8) + byte(i, 2);
  const plain = (name: string, at: Reading['at']): Reading => ({
    ...common,
    at,
    ...(!isFloat && { white: WHITE, gain: WHITE / (2 ** bits - 1) }),
    description: `${bits}-bit ${isFloat ? 'float ' : ''}${name}`,
  });
  const metres = (name: string, at: Reading['at']): Reading => ({
    ...common,
    at,
    unit: 1,
    description: `${name} ${format}`,
  });
  switch (packing) {
    case 'mapbox':
      return metres('Mapbox Terrain-RGB', (i) => packed(i) / 10 - 10_000);
    case 'terrarium':
      return metres('Terrarium', (i) => packed(i) / 256 - 32_768);
    case 'redGreen':
      return {
        ...common,
        at: (i) => (byte(i, 0) << 8) + byte(i, 1),
        white: 255 * 256,
        description: `${format} with height packed as red plus green/256`,
      };
    case 'grey':
      return plain(
        `grey ${format}`,
        hasColor
          ? (i) => (channel(i, 0) + channel(i, 1) + channel(i, 2)) / 3
          : (i) => channel(i, 0),
      );
    default: {
      const index = CHANNELS.indexOf(packing);
      if (index === ALPHA && !hasAlpha) throw new InputError('This image has no alpha channel.');
      return plain(`${format}, ${packing} channel`, (i) => channel(i, index));
    }
  }
}

function everyPixel({ width, depth }: Size, holds: (pixel: number) => boolean): boolean {
  for (let pixel = 0; pixel < width * depth; pixel++) if (!holds(pixel)) return false;
  return true;
}

/** Grey that was saved as RGB often has its channels a level or two apart. */
export function isGrey(pixels: Pixels): boolean {
  const { hasColor, isFloat, channel } = pixels;
  const slack = (isFloat ? 1 : WHITE) / 64;
  const apart = (i: number, other: number): boolean =>
    Math.abs(channel(i, 0) - channel(i, other)) > slack;
  return !hasColor || everyPixel(pixels, (i) => !apart(i, 1) && !apart(i, 2));
}

/** Whether a packing gives heights found on Earth, without a cliff wherever red changes. */
function looksPacked(pixels: Pixels, packing: 'mapbox' | 'terrarium'): boolean {
  const { at, width, depth } = readingOf(pixels, packing);
  const probes = probesOf(width * depth - 1).filter((i) => (i + 1) % width > 0);
  const carries = probes.filter((i) => pixels.channel(i, 0) !== pixels.channel(i + 1, 0));
  const halfOfRed = packing === 'mapbox' ? 3276 : 128;
  return (
    probes.every((i) => !(at(i) < -11_000 || at(i) > 9000)) &&
    // Mapbox's sea is at 0, so anything far below is an image without red.
    (packing === 'terrarium' || meanOver(probes, at) > -1000) &&
    meanOver(carries, (i) => Math.abs(at(i) - at(i + 1))) < halfOfRed
  );
}

/** The ways in which a picture's colours could hold heights. */
export function readPixels(pixels: Pixels, packing?: Packing): Readings {
  const readAs = (...packings: Packing[]): Reading[] =>
    packings.map((one) => readingOf(pixels, one));
  if (packing) return { readings: readAs(packing) };
  const { bits, channel } = pixels;
  const isZero = (index: number): boolean => everyPixel(pixels, (i) => channel(i, index) === 0);
  if (pixels.hasColor && isZero(2) && !(isZero(0) && isZero(1))) {
    if (bits === 8 && looksPacked(pixels, 'terrarium'))
      return { readings: readAs('redGreen', 'terrarium') };
    if (bits === 8) return { readings: readAs('redGreen') };
    if (isZero(1)) return { readings: readAs('red') };
  }
  if (isGrey(pixels)) return { readings: readAs('grey') };
  const tiles = bits === 8 ? (['mapbox', 'terrarium'] as const) : [];
  const likely = tiles.find((one) => looksPacked(pixels, one));
  if (likely) return { readings: readAs(likely, 'grey') };
  return {
    readings: readAs('grey', 'red', 'green', 'blue', ...tiles),
    doubt: 'This is a colour image, not a grey one, so it is not clear what holds the heights.',
  };
}
