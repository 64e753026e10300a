import { lerp, smoothstep } from '../../base/math/scalar';
import type { Vec3 } from '../../base/math/transform';
import { FULL_WEIGHT } from '../../model/heightfield/channel';
import { bytesOfHex } from './colors';

/** The editor's colours for ground that no layer covers, and the upward shares of a normal between which they blend. */
const [GRASS, ROCK] = ['#6f9445', '#868078'].map(bytesOfHex);
const [STEEP, GENTLE] = [0.74, 0.84];

/** The layers, from the bottom up: each one's colour in bytes, and its weight at each sample. */
export interface GroundPaint {
  readonly colors: readonly Vec3[];
  readonly weights: readonly Uint8Array[];
}

/** The red, green or blue byte of the ground at a sample, whose normal has this upward share. */
export function groundColor(
  { colors, weights }: GroundPaint,
  sample: number,
  upward: number,
  channel: number,
): number {
  let value = lerp(ROCK[channel], GRASS[channel], smoothstep(STEEP, GENTLE, upward));
  for (let layer = 0; layer < colors.length; layer++)
    value = lerp(value, colors[layer][channel], weights[layer][sample] / FULL_WEIGHT);
  return value;
}
