import { InputError } from '../errors';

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

const mix = (checksum: number, byte: number): number => (checksum * 263 + byte + 1) & 0xffff;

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
  scratch[size++] = checksum >> 8;
  return btoa(String.fromCharCode.apply(null, scratch.subarray(0, size) as unknown as number[]));
}

function bytesOf(text: string): string | undefined {
  try {
    return text.length <= MAX_BYTES * 2 ? atob(text) : undefined;
  } catch {
    return undefined;
  }
}

/** Why a chunk's text cannot be decoded, if so. Cheaper than decoding it. */
export function chunkDamage(text: string): string | undefined {
  const bytes = bytesOf(text);
  if (bytes === undefined) return 'it is not base64 of a possible length';
  const size = bytes.length - 2;
  let checksum = 0;
  let samples = 0;
  let value = 0;
  let shift = 0;
  let inRun = false;
  for (let at = 0; at < size; at++) {
    const byte = bytes.charCodeAt(at);
    checksum = mix(checksum, byte);
    value |= (byte & 127) << shift;
    if (byte > 127) {
      shift += 7;
      continue;
    }
    if (inRun) samples += value >>> 0;
    else if (value !== 0) samples++;
    inRun = !inRun && value === 0;
    value = shift = 0;
  }
  if (checksum !== bytes.charCodeAt(size) + (bytes.charCodeAt(size + 1) << 8))
    return 'its checksum is wrong';
  const complete = samples === CHUNK_SAMPLES && shift === 0 && !inRun;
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
  let at = 0;
  const take = (): number => {
    for (let value = 0, shift = 0; ; shift += 7) {
      const byte = bytes.charCodeAt(at++);
      value |= (byte & 127) << shift;
      if (!(byte > 127)) return value >>> 0;
    }
  };
  for (let index = 0, zeros = 0; index < CHUNK_SAMPLES; index++) {
    let code = 0;
    while (zeros === 0 && (code = take()) === 0) zeros = take();
    if (zeros > 0) zeros--;
    samples[index] = predict(samples, index) + ((code >>> 1) ^ -(code & 1));
  }
  return samples;
}
