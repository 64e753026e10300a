import { InputError } from '../../base/errors';

export const CHUNK_SIDE = 32;
export const CHUNK_SAMPLES = CHUNK_SIDE * CHUNK_SIDE;
/** Keeps a sample's difference from its prediction within 32 bits. */
export const MAX_SAMPLE = 2 ** 28;

const MAX_BYTES = CHUNK_SAMPLES * 5 + 2;
const scratch = new Uint8Array(MAX_BYTES);

/** Each sample is predicted to lie in the plane of its left, upper and upper-left neighbours. */
function predict(samples: Int32Array, index: number): number {
  if (index < CHUNK_SIDE) return index === 0 ? 0 : samples[index - 1];
  if (index % CHUNK_SIDE === 0) return samples[index - CHUNK_SIDE];
  return samples[index - 1] + samples[index - CHUNK_SIDE] - samples[index - CHUNK_SIDE - 1];
}

/** Only the low 16 bits are kept in the end. */
const mix = (checksum: number, byte: number): number => (Math.imul(checksum, 263) + byte + 1) | 0;

/**
 * Base64 of: for each sample, its difference from the prediction as a zigzag varint, with a run of
 * zeros written as 0 and the run's length; then a 16-bit checksum, low byte first.
 */
export function encodeChunk(samples: Int32Array): string {
  let size = 0;
  let zeros = 0;
  const put = (value: number): void => {
    for (; value > 127; value >>>= 7) scratch[size++] = (value & 127) | 128;
    scratch[size++] = value;
  };
  const endRun = (): void => {
    if (zeros === 0) return;
    put(0);
    put(zeros);
    zeros = 0;
  };
  for (let index = 0; index < CHUNK_SAMPLES; index++) {
    const error = (samples[index] - predict(samples, index)) | 0;
    if (error === 0) {
      zeros++;
    } else {
      endRun();
      put(((error << 1) ^ (error >> 31)) >>> 0);
    }
  }
  endRun();
  let checksum = 0;
  for (let at = 0; at < size; at++) checksum = mix(checksum, scratch[at]);
  scratch[size++] = checksum & 255;
  scratch[size++] = (checksum >> 8) & 255;
  return btoa(String.fromCharCode.apply(null, scratch.subarray(0, size) as unknown as number[]));
}

function bytesOf(text: string): string | undefined {
  if (text.length > MAX_BYTES * 2) return undefined;
  try {
    const bytes = atob(text);
    const padding = text.endsWith('==') ? 2 : Number(text.endsWith('='));
    // `atob` forgives white space and missing padding, and then the length gives them away.
    return (bytes.length + padding) * 4 === text.length * 3 ? bytes : undefined;
  } catch {
    return undefined;
  }
}

/** What the next byte is part of. `STATE` masks them. */
const [BETWEEN, IN_SAMPLE, IN_RUN, IN_LONG_RUN, STATE] = [0, 256, 512, 768, 768];

/**
 * For a state and a byte: the next state and, above it, how many samples that ends. Branching on
 * the bytes instead would be mispredicted half the time.
 */
const STEPS = Int32Array.from({ length: 1024 }, (_, index) => {
  const [state, byte] = [index & STATE, index & 255];
  if (state === IN_LONG_RUN) return (byte << 7) << 10;
  if (state === IN_RUN) return ((byte & 127) << 10) | (byte > 127 ? IN_LONG_RUN : BETWEEN);
  if (state === BETWEEN && byte === 0) return IN_RUN;
  return byte > 127 ? IN_SAMPLE : 1 << 10;
});

/** Why a chunk's text cannot be decoded, if so. Cheaper than decoding it. */
export function chunkDamage(text: string): string | undefined {
  const bytes = bytesOf(text);
  if (bytes === undefined) return 'it is not base64 of a possible length';
  const size = bytes.length - 2;
  let checksum = 0;
  let samples = 0;
  let step = BETWEEN;
  for (let at = 0; at < size; at++) {
    const byte = bytes.charCodeAt(at);
    checksum = mix(checksum, byte);
    step = STEPS[(step & STATE) | byte];
    samples += step >> 10;
  }
  if ((checksum & 0xffff) !== bytes.charCodeAt(size) + (bytes.charCodeAt(size + 1) << 8))
    return 'its checksum is wrong';
  const complete = samples === CHUNK_SAMPLES && (step & STATE) === BETWEEN;
  return complete ? undefined : `it does not hold ${CHUNK_SAMPLES} samples`;
}

export function assertSoundChunk(text: string): void {
  const damage = chunkDamage(text);
  if (damage)
    throw new InputError(`This terrain chunk is damaged: ${damage}. Restore the line from Git.`);
}

/** The text must be sound. */
export function decodeChunk(text: string): Int32Array {
  const bytes = atob(text);
  const samples = new Int32Array(CHUNK_SAMPLES);
  for (let index = 0, at = 0; index < CHUNK_SAMPLES && at < bytes.length;) {
    const isRun = bytes.charCodeAt(at) === 0;
    if (isRun) at++;
    let value = 0;
    for (let shift = 0, byte = 128; byte > 127; shift += 7) {
      byte = bytes.charCodeAt(at++);
      value |= (byte & 127) << shift;
    }
    const end = Math.min(index + (isRun ? value : 1), CHUNK_SAMPLES);
    const error = isRun ? 0 : (value >>> 1) ^ -(value & 1);
    for (; index < end; index++) samples[index] = predict(samples, index) + error;
  }
  return samples;
}
