// The noise of brushes, filters and templates. Generators have another, in generators/noise/.
// Both stay, because a seed must keep giving the terrain that it gave.
import { createNoise2D } from 'simplex-noise';
import { seededRandom } from '../../base/random';

/** From about -1 to 1, with features about 1 across. */
export type Noise = (x: number, z: number) => number;

/** Not quite 2, so that the lattices of the octaves do not line up. */
const LACUNARITY = 2.03;

export interface NoiseOptions {
  readonly octaves?: number;
  /** The height of each octave, as a share of the one before. */
  readonly roughness?: number;
  /** Sharp crests instead of round hills. */
  readonly ridged?: boolean;
}

export function fractalNoise(
  seed: number,
  { octaves = 4, roughness = 0.5, ridged = false }: NoiseOptions = {},
): Noise {
  const simplex = createNoise2D(seededRandom(seed));
  return (x, z) => {
    let sum = 0;
    let total = 0;
    let height = 1;
    let frequency = 0.5;
    for (let octave = 1; octave <= octaves; octave++) {
      const value = simplex(x * frequency + octave * 17.3, z * frequency - octave * 9.1);
      sum += height * (ridged ? 1 - 2 * Math.abs(value) : value);
      total += height;
      height *= roughness;
      frequency *= LACUNARITY;
    }
    return sum / total;
  };
}
