// The noise of generators, which fills a row at a time in WebAssembly. Brushes, filters and templates
// have another, in terrain/noise.ts. Both stay, because a seed must keep giving the terrain that it gave.
import type { Domain } from '../generatorNode';
import { KERNELS } from './kernels.wasm';

const BASES = ['value', 'gradient', 'simplex', 'distance', 'edges', 'cells'] as const;
const SHAPES = ['plain', 'ridged', 'billow'] as const;

export interface Noise {
  /** The last three are cellular: the distance to a cell's point or its border, or a value per cell. */
  readonly basis: (typeof BASES)[number];
  readonly seed: number;
  readonly shape?: (typeof SHAPES)[number];
  readonly octaves?: number;
  /** How many times finer each octave is than the last. */
  readonly lacunarity?: number;
  /** How strong each octave is beside the last. */
  readonly roughness?: number;
}

interface Kernels {
  readonly fill: (...args: number[]) => void;
  /** In the module's memory: the results, x, z and sizes. */
  readonly blocks: readonly Float32Array[];
}

/** Four blocks fill half of the module's one page. */
const BLOCK = 2048;
let kernels: Kernels | undefined;

function load(): Kernels {
  const bytes = Uint8Array.from(atob(KERNELS), (character) => character.charCodeAt(0));
  const { exports } = new WebAssembly.Instance(new WebAssembly.Module(bytes));
  const { buffer } = exports.memory as WebAssembly.Memory;
  return {
    fill: exports.fill as Kernels['fill'],
    blocks: [1, 2, 3, 4].map((index) => new Float32Array(buffer, index * BLOCK * 4, BLOCK)),
  };
}

/**
 * Fills a row with noise from 0 to 1, whose features are about `sizes` across. There is no version
 * in JavaScript, whose doubles would round differently: a seed gives the same land in every host.
 */
export function fillNoise(
  out: Float32Array,
  { x, z }: Domain,
  sizes: Float32Array,
  { basis, seed, shape = 'plain', octaves = 1, lacunarity = 2, roughness = 0.5 }: Noise,
): void {
  const { fill, blocks } = (kernels ??= load());
  const [results, ...inputs] = blocks;
  const addresses = blocks.map(({ byteOffset }) => byteOffset);
  const recipe = [
    BASES.indexOf(basis),
    SHAPES.indexOf(shape),
    seed,
    octaves,
    lacunarity,
    roughness,
  ];
  for (let start = 0; start < out.length; start += BLOCK) {
    const count = Math.min(BLOCK, out.length - start);
    [x, z, sizes].forEach((row, index) => inputs[index].set(row.subarray(start, start + count)));
    fill(...addresses, count, ...recipe);
    out.set(results.subarray(0, count), start);
  }
}
