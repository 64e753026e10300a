import { InputError } from '../../base/errors';
import type { Source } from '../importing/importer';
import { formatOf } from './formats';
import {
  checkSourceSize,
  FOOT,
  type HeightmapHints,
  type Reading,
  type SizeCheck,
} from './reading';

/** A reading whose voids are known, and whose values are metres unless it has a `range`. */
export interface Heightmap extends Omit<Reading, 'white' | 'gain' | 'unit'> {
  /** For relative heights: the values at the bottom and the top of the height range. */
  readonly range?: readonly [black: number, white: number];
  readonly extent: readonly [low: number, high: number];
  /** The indices of the lowest and the highest sample. */
  readonly extremes: readonly [lowest: number, highest: number];
  readonly voids: number;
}

/** What GIS tools put in a void, also when they do not say so. */
const isUsualVoid = (value: number): boolean =>
  value === -9999 || value === -32767 || value === -32768 || value === -99999;
/** Blurring or lossy compression takes a picture of floats a little past 0 and 1. */
const OVERSHOOT = 0.05;

function measured(reading: Reading, { heightUnit, voidValue }: HeightmapHints): Heightmap {
  const { white, unit: ownUnit, width, depth, at: stored, gain = 1 } = reading;
  const statedVoid = Math.fround((voidValue ?? NaN) * gain);
  const isVoid = (value: number): boolean =>
    !(Math.abs(value) < 1e30) || Math.fround(value) === statedVoid || isUsualVoid(value);
  let [low, high, lowest, highest, voids] = [Infinity, -Infinity, 0, 0, 0];
  for (let i = 0; i < width * depth; i++) {
    const value = stored(i);
    if (isVoid(value)) voids++;
    else {
      if (value < low) [low, lowest] = [value, i];
      if (value > high) [high, highest] = [value, i];
    }
  }
  if (low > high) throw new InputError('It holds no heights: every sample is a void.');

  const isFraction = ownUnit === undefined && low >= -OVERSHOOT && high <= 1 + OVERSHOOT;
  const top = white ?? (isFraction ? 1 : undefined);
  const usualUnit = top !== undefined ? 'relative' : (ownUnit ?? 1) < 1 ? 'feet' : 'metres';
  const unit = heightUnit ?? usualUnit;
  const foot = usualUnit === 'feet' ? ownUnit! : FOOT;
  const factor = unit === 'relative' ? 1 : (unit === 'feet' ? foot : 1) / gain;
  const isAsStored = voids === 0 && factor === 1;
  return {
    ...reading,
    hints: { ...reading.hints, heightUnit: unit },
    at: isAsStored
      ? stored
      : (index) => {
          const value = stored(index);
          return isVoid(value) ? NaN : value * factor;
        },
    range: unit !== 'relative' ? undefined : top ? [0, top] : [low, high > low ? high : low + 1],
    extent: [low * factor, high * factor],
    extremes: [lowest, highest],
    voids,
  };
}

/** A way to read a file, which is measured only when it is asked for. */
export interface Candidate {
  readonly label: string;
  readonly hints: HeightmapHints;
  open(): Heightmap;
}

export interface Guess {
  readonly likeliest: Heightmap;
  readonly others: readonly Candidate[];
  /** Why a person must choose, if the likeliest is not safe to take unasked. */
  readonly doubt?: string;
}

export const labelOf = ({ width, depth, description }: Reading | Heightmap): string =>
  `${width}×${depth} ${description}`;

/** Every way to read a file that its bytes and the hints allow. */
export async function guessHeightmap(
  source: Source,
  hints: HeightmapHints = {},
  checkSize: SizeCheck = checkSourceSize,
): Promise<Guess> {
  const { readings, doubt } = await formatOf(source).read(source, hints, checkSize);
  const [first, ...rest] = readings;
  checkSize(first);
  const likeliest = measured(first, hints);
  const others = rest.map((reading): Candidate => ({
    label: labelOf(reading),
    hints: reading.hints,
    open: () => measured(reading, hints),
  }));
  if (likeliest.range && !first.white && !hints.heightUnit && !doubt) {
    const inMetres = { ...first.hints, heightUnit: 'metres' } as const;
    const open = (): Heightmap => measured(first, { ...hints, ...inMetres });
    others.unshift({ label: 'heights in metres, all below 1', hints: inMetres, open });
  }
  return { likeliest, others, doubt };
}

/** The flags that select a reading, apart from those that `usual` has too. */
function flagsFor(hints: HeightmapHints, usual: HeightmapHints = {}): string {
  const differing = Object.entries(hints).filter(
    ([key, value]) => key !== 'depth' && usual[key as keyof HeightmapHints] !== value,
  );
  return differing
    .map(([key, value]) => `--${key.replace(/[A-Z]/, '-$&').toLowerCase()} ${value}`)
    .join(' ');
}

/** The likeliest reading, with a note of the others. Throws, naming the flags, if it is in doubt. */
export async function readHeightmap(
  source: Source,
  hints: HeightmapHints = {},
  checkSize?: SizeCheck,
): Promise<Heightmap> {
  const { likeliest, others, doubt } = await guessHeightmap(source, hints, checkSize);
  const choices = (all: readonly Omit<Candidate, 'open'>[], usual: HeightmapHints): string =>
    all.map((one) => `${flagsFor(one.hints, usual)} for ${one.label}`).join('; ');
  if (doubt) {
    const first = { label: labelOf(likeliest), hints: likeliest.hints };
    const usual = { ...hints, heightUnit: likeliest.hints.heightUnit };
    throw new InputError(`${doubt} Add ${choices([first, ...others], usual)}.`);
  }
  if (others.length === 0) return likeliest;
  const note = `If that is wrong, add ${choices(others, likeliest.hints)}.`;
  return { ...likeliest, notes: [note, ...(likeliest.notes ?? [])] };
}
