/** A number from 0 up to, but not including, 1. */
export type Random = () => number;

const STRIDE = 0x9e3779b9;

/** The same seed gives the same numbers on every machine, from the first or after some are `skipped`. */
export function seededRandom(seed: number, skipped = 0): Random {
  let state = scramble(seed) + Math.imul(skipped, STRIDE);
  return () => scramble((state = (state + STRIDE) | 0)) / 2 ** 32;
}

/** Spreads the bits of a 32-bit integer, so that neighbouring inputs look unrelated. */
export function scramble(value: number): number {
  let bits = Math.imul(value ^ (value >>> 16), 0x21f0aaad);
  bits = Math.imul(bits ^ (bits >>> 15), 0x735a2d97);
  return (bits ^ (bits >>> 15)) >>> 0;
}

export function hashText(text: string, seed = 0): number {
  let hash = 0x811c9dc5 ^ scramble(seed);
  for (let at = 0; at < text.length; at++) hash = Math.imul(hash ^ text.charCodeAt(at), 0x01000193);
  return scramble(hash);
}
