import { InputError } from '../../base/errors';
import { MAX_TERRAIN_SIDE } from '../../base/limits';
import { WHITE, type HeightImage, type HeightmapHints } from './heightImage';
import { assertTerrainSize } from '../../model/heightfield/textSize';

function sizeAt(
  bits: number,
  length: number,
  { width, depth }: HeightmapHints,
): [number, number] | undefined {
  const samples = length / (bits / 8);
  const across = width ?? (depth === undefined ? Math.sqrt(samples) : samples / depth);
  const along = depth ?? samples / across;
  return Number.isInteger(across) && Number.isInteger(along) && across * along === samples
    ? [across, along]
    : undefined;
}

function roughness(values: Uint16Array): number {
  let sum = 0;
  for (let i = 1; i < values.length; i++) sum += Math.abs(values[i] - values[i - 1]);
  return sum;
}

/** RAW and R16 have no header. They are taken to be square, in whichever byte order is smoother. */
export function readRawHeights(bytes: Uint8Array, hints: HeightmapHints): HeightImage {
  const bits = (hints.bits ? [hints.bits] : [16, 8]).find((candidate) =>
    sizeAt(candidate, bytes.length, hints),
  );
  if (bits === undefined) {
    const sized = hints.width !== undefined || hints.depth !== undefined;
    throw new InputError(
      `Its ${bytes.length.toLocaleString('en-US')} bytes do not make ` +
        (sized
          ? 'a heightmap of the given size.'
          : 'a square heightmap of 8 or 16 bits. If it is not square, give its width.'),
    );
  }
  const [width, depth] = sizeAt(bits, bytes.length, hints)!;
  assertTerrainSize(width, depth);
  if (bits === 8)
    return {
      width,
      depth,
      values: Uint16Array.from(bytes, (byte) => byte * 257),
      white: WHITE,
      description: '8-bit RAW',
      reading: { width, depth, bits },
    };

  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  const [little, big] = [true, false].map((order) =>
    new Uint16Array(width * depth).map((_, i) => view.getUint16(i * 2, order)),
  );
  const order = hints.byteOrder ?? (roughness(big) < roughness(little) ? 'big' : 'little');
  return {
    width,
    depth,
    values: order === 'big' ? big : little,
    white: WHITE,
    description: `16-bit ${order}-endian RAW`,
    reading: { width, depth, bits: 16, byteOrder: order },
  };
}

const PROBES = 4000;

/** For a file that is not square: the width at which each row is most like the next, if any fits. */
export function likelyRawWidth(bytes: Uint8Array, bits: 8 | 16): number | undefined {
  const samples = bytes.length / (bits / 8);
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  const stride = Math.ceil(samples / PROBES) | 1;
  const meanStep = (width: number, littleEndian: boolean): number => {
    const sample = (at: number): number =>
      bits === 8 ? bytes[at] : view.getUint16(at * 2, littleEndian);
    let [sum, probes] = [0, 0];
    for (let at = 0; at + width < samples; at += stride, probes++)
      sum += Math.abs(sample(at) - sample(at + width));
    return sum / probes;
  };
  let best: { width: number; step: number } | undefined;
  for (let width = 2; width <= MAX_TERRAIN_SIDE; width++) {
    const depth = samples / width;
    // A very narrow picture would win, as its rows are close together anyway.
    if (!Number.isInteger(depth) || depth < 2 || depth > Math.min(MAX_TERRAIN_SIDE, 16 * width))
      continue;
    const step = Math.min(meanStep(width, true), meanStep(width, false));
    if (!best || step < best.step) best = { width, step };
  }
  return best?.width;
}
