export const DEGREES = 180 / Math.PI;
export const RADIANS = Math.PI / 180;

/** In m/s². Twice the Earth's, as is usual in games, so that a jump feels brisk. */
export const GRAVITY = 20;

export const clamp = (value: number, low: number, high: number): number =>
  value < low ? low : value > high ? high : value;

export const lerp = (from: number, to: number, share: number): number => from + (to - from) * share;

export function smoothstep(low: number, high: number, value: number): number {
  const t = clamp((value - low) / (high - low), 0, 1);
  return t * t * (3 - 2 * t);
}

/** Rounds to the four decimals that are written. Adding 0 turns -0 into 0. */
export const round4 = (value: number): number => Math.round(value * 1e4) / 1e4 + 0;
