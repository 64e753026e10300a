import { InputError } from '../../base/errors';
import type { Size } from '../../model/heightfield/raster';
import {
  meanOver,
  probesOf,
  WHITE,
  type HeightmapHints,
  type Reading,
  type Readings,
} from './reading';

// A RAW file has no header. Ground is smooth, so the right layout is the one that looks least like noise.

type Encoding = Required<Pick<HeightmapHints, 'bits' | 'sampleType' | 'byteOrder'>>;
type Sampler = Reading['at'];

/** How much smoother than the usual reading another must be to replace it. */
const CLEARLY = 0.7;
/** The same for refusing a file that could be square. */
const BEYOND_DOUBT = 0.25;
/** A very narrow picture is smooth anyway, as its rows lie close together in the file. */
const MAX_ASPECT = 16;

export function samplerOf(bytes: Uint8Array, { bits, sampleType, byteOrder }: Encoding): Sampler {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  const [little, signed] = [byteOrder === 'little', sampleType === 'signed'];
  if (bits === 8) return signed ? (i) => view.getInt8(i) : (i) => bytes[i] * 257;
  if (bits === 16)
    return signed ? (i) => view.getInt16(i * 2, little) : (i) => view.getUint16(i * 2, little);
  if (sampleType === 'float') return (i) => view.getFloat32(i * 4, little);
  return signed ? (i) => view.getInt32(i * 4, little) : (i) => view.getUint32(i * 4, little);
}

function readingOf(bytes: Uint8Array, encoding: Encoding, size: Size): Reading {
  const { bits, sampleType, byteOrder } = encoding;
  const type = sampleType === 'unsigned' ? '' : ` ${sampleType}`;
  return {
    ...size,
    at: samplerOf(bytes, encoding),
    description: `${bits}-bit${type}${bits === 8 ? '' : ` ${byteOrder}-endian`} RAW`,
    hints: { ...size, bits, sampleType, ...(bits > 8 && { byteOrder }) },
    white: sampleType !== 'unsigned' ? undefined : bits === 32 ? 2 ** 32 - 1 : WHITE,
    gain: bits === 8 && sampleType === 'unsigned' ? 257 : 1,
  };
}

/** The mean step between neighbours over that between distant samples: near 0 for ground, 1 for noise. */
function noisiness({ at, width, depth }: Reading): number {
  const probes = probesOf(width * depth - 1);
  const half = (width * depth) >> 1;
  const far = (i: number): number => at((i * 7919 + half) % (width * depth));
  const spread = meanOver(probes, (i) => Math.abs(at(i) - far(i)));
  return spread && meanOver(probes, (i) => Math.abs(at(i) - at(i + 1))) / spread;
}

/** How far each row strays from the line between its neighbours, which a wrong width makes large. */
const rowMismatch = ({ at, width, depth }: Reading): number =>
  meanOver(probesOf(width * (depth - 2)), (i) =>
    Math.abs(at(i) - 2 * at(i + width) + at(i + 2 * width)),
  );

/** Other bytes, taken as floats, are mostly tiny or astronomical. */
function looksLikeFloats(at: Sampler, samples: number): boolean {
  const sizes = probesOf(samples)
    .map((i) => Math.abs(at(i)))
    .filter((size) => size > 0 && size < 3e38);
  return sizes.filter((size) => size > 1e-12 && size < 1e6).length > 0.8 * sizes.length;
}

/** Signed heights, taken as unsigned, leap the whole range wherever they cross zero. */
function looksSigned(signed: Sampler, samples: number): boolean {
  let [zeroCrossings, leaps, lowest] = [0, 0, 0];
  for (let i = 1, before = signed(0); i < samples; i++) {
    const value = signed(i);
    if (value !== -32768 && before !== -32768 && value < 0 !== before < 0) {
      if (Math.abs(value - before) < 32768) zeroCrossings++;
      else leaps++;
    } else if (Math.min(value, before) === -32768 && Math.abs(value + before + 32768) < 9000) {
      // A void beside ground of a height found on Earth.
      zeroCrossings++;
    }
    lowest = Math.min(lowest, (before = value));
  }
  // Black beside white is 0 beside -1, and no coast.
  return lowest < -1 && zeroCrossings > 10 * leaps;
}

/** The likely encodings with so many bits, the likeliest first. */
function encodingsOf(bytes: Uint8Array, bits: Encoding['bits'], hints: HeightmapHints): Encoding[] {
  const samples = bytes.length / (bits / 8);
  const sampleType = hints.sampleType ?? (bits === 32 ? 'float' : 'unsigned');
  const orders = (['little', 'big'] as const).filter((one) => (hints.byteOrder ?? one) === one);
  const all = orders.map((byteOrder): Encoding => ({ bits, sampleType, byteOrder }));
  if (bits === 8) return all.slice(0, 1);
  if (sampleType === 'float') {
    const likely = all.filter((one) => looksLikeFloats(samplerOf(bytes, one), samples));
    return (likely.length === 0 && (hints.bits || hints.sampleType) ? all : likely).slice(0, 1);
  }
  // Steps wrap around, so that they are the same whether the samples are signed or not.
  const step = (encoding: Encoding): number => {
    const at = samplerOf(bytes, encoding);
    const shift = 32 - bits;
    return meanOver(probesOf(samples - 1), (i) =>
      Math.abs(((at(i) - at(i + 1)) << shift) >> shift),
    );
  };
  const [best] = all.sort((a, b) => step(a) - step(b));
  const signed: Encoding = { ...best, sampleType: 'signed' };
  return !hints.sampleType && looksSigned(samplerOf(bytes, signed), samples)
    ? [signed, best]
    : [best];
}

/** The size that the hints give to so many samples, or else the square one. */
function statedSize(samples: number, hints: HeightmapHints): Size | undefined {
  const width = hints.width ?? (hints.depth ? samples / hints.depth : Math.sqrt(samples));
  const depth = hints.depth ?? samples / width;
  const fits = Number.isInteger(width) && Number.isInteger(depth) && width * depth === samples;
  return fits ? { width, depth } : undefined;
}

/** The reading whose rows fit together best, of all sizes that are not square. */
function bestOblong(bytes: Uint8Array, encoding: Encoding): Reading | undefined {
  const samples = bytes.length / (encoding.bits / 8);
  let best: { reading: Reading; mismatch: number } | undefined;
  const narrowest = Math.max(2, Math.ceil(Math.sqrt(samples / MAX_ASPECT)));
  for (let width = narrowest; width <= samples / 3 && width ** 2 <= samples * 256; width++) {
    if (samples % width !== 0 || width ** 2 === samples) continue;
    const reading = readingOf(bytes, encoding, { width, depth: samples / width });
    const mismatch = rowMismatch(reading);
    if (!best || mismatch < best.mismatch) best = { reading, mismatch };
  }
  return best?.reading;
}

export function readRaw(bytes: Uint8Array, hints: HeightmapHints): Readings {
  if (hints.sampleType === 'float' && (hints.bits ?? 32) !== 32)
    throw new InputError(`Floats have 32 bits, not ${hints.bits}.`);
  const stated = hints.sampleType === 'float' ? 32 : hints.bits;
  const sized = hints.width !== undefined || hints.depth !== undefined;
  const layouts = (stated ? [stated] : ([16, 8, 32] as const))
    .filter((bits) => bytes.length % (bits / 8) === 0)
    .flatMap((bits) => {
      const encodings = encodingsOf(bytes, bits, hints);
      const size = statedSize(bytes.length / (bits / 8), hints);
      if (encodings.length === 0 || (sized && !size)) return [];
      const fitting = size ? encodings.map((one) => readingOf(bytes, one, size)) : [];
      const oblong = sized ? undefined : bestOblong(bytes, encodings[0]);
      const first = fitting.at(0) ?? oblong;
      return first ? [{ fitting, oblong, noise: noisiness(first) }] : [];
    })
    .sort((a, b) => Number(b.fitting.length > 0) - Number(a.fitting.length > 0));

  const misfit =
    `Its ${bytes.length.toLocaleString('en-US')} bytes do not make ` +
    (sized
      ? 'a heightmap of the given size.'
      : `a square heightmap of ${stated ?? '8, 16 or 32'} bits. If it is not square, give its width.`);
  if (layouts.length === 0) throw new InputError(misfit);
  // A size that has to be guessed is a worse sign than a little noise.
  const best = layouts.reduce((usual, other) => {
    const margin = other.fitting.length === 0 && usual.fitting.length > 0 ? BEYOND_DOUBT : CLEARLY;
    return other.noise < margin * usual.noise ? other : usual;
  });
  const others = layouts.flatMap((layout) => (layout === best ? [] : layout.fitting.slice(0, 1)));
  const { fitting, oblong } = best;
  const gain = !oblong ? 1 : fitting[0] ? rowMismatch(oblong) / rowMismatch(fitting[0]) : 0;
  if (gain < BEYOND_DOUBT) {
    const readings = [oblong!, ...fitting, ...others];
    return { readings, doubt: readings.length > 1 ? 'It does not look square.' : misfit };
  }
  return { readings: [...fitting, ...(gain < CLEARLY ? [oblong!] : []), ...others] };
}
