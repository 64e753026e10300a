import { Type, type TProperties } from '@sinclair/typebox';
import { scramble } from '../../../base/random';
import { Choice } from '../../../records/schema';
import { defineNode, DOMAIN, metres, type Bound, type GeneratorNode } from '../generatorNode';
import { fillNoise, type Noise } from '../noise/noise';

export const variation = Type.Integer({
  description: 'Makes this node differ from others like it. The seed of the run changes them all.',
  default: 0,
});

export const octaves = (usual: number): TProperties => ({
  octaves: Type.Integer({
    description: 'How many layers of ever finer detail.',
    minimum: 1,
    maximum: 12,
    default: usual,
  }),
});

export const seedOf = (node: Bound): number =>
  scramble(scramble(node.seed) + node.setting<number>('variation') + 1);

const noise = (
  type: string,
  title: string,
  description: string,
  settings: TProperties,
  recipe: (node: Bound) => Omit<Noise, 'seed'>,
): GeneratorNode =>
  defineNode({
    type,
    title,
    category: 'Noise',
    description: `${description} From 0 to 1.`,
    settings: Type.Object({ ...settings, variation }),
    inputs: [DOMAIN, metres('size', 64, 'How far apart its largest features are.')],
    prepare(node) {
      const [out, domain, size] = [node.output(), node.domain(), node.input('size')];
      const options = { ...recipe(node), seed: seedOf(node) };
      return () => fillNoise(out, domain, size, options);
    },
  });

const layering = {
  basis: Choice(['simplex', 'gradient', 'value', 'cellular'], {
    description: 'The noise of each octave.',
    default: 'simplex',
  }),
  ...octaves(6),
  roughness: Type.Number({
    description: 'How strong each octave is beside the last.',
    minimum: 0,
    maximum: 1,
    step: 0.005,
    default: 0.5,
  }),
  lacunarity: Type.Number({
    description: 'How many times finer each octave is than the last.',
    minimum: 1,
    maximum: 4,
    step: 0.01,
    default: 2,
  }),
};

const layered =
  (shape: Noise['shape']) =>
  ({ setting }: Bound): Omit<Noise, 'seed'> => ({
    shape,
    basis: setting('basis') === 'cellular' ? 'distance' : setting('basis'),
    octaves: setting('octaves'),
    roughness: setting('roughness'),
    lacunarity: setting('lacunarity'),
  });

const feature = Choice(['distance', 'edges', 'cells'], {
  description: "The distance to a cell's middle, that to its border, or one value per cell.",
  default: 'distance',
});

export const noiseNodes = [
  noise('fractal', 'Fractal', 'Octaves of noise, for hills.', layering, layered('plain')),
  noise(
    'ridged',
    'Ridged',
    'Octaves with sharp crests, for mountains.',
    layering,
    layered('ridged'),
  ),
  noise(
    'billow',
    'Billow',
    'Octaves of round lumps with creases between.',
    layering,
    layered('billow'),
  ),
  noise('valueNoise', 'Value Noise', 'Random heights on a lattice, blended.', {}, () => ({
    basis: 'value',
  })),
  noise(
    'gradientNoise',
    'Gradient Noise',
    "Random slopes on a lattice: Perlin's noise.",
    {},
    () => ({ basis: 'gradient' }),
  ),
  noise('simplexNoise', 'Simplex Noise', 'Smooth noise without a grain.', {}, () => ({
    basis: 'simplex',
  })),
  noise(
    'cellularNoise',
    'Cellular Noise',
    'Cells around scattered points.',
    { feature },
    (node) => ({ basis: node.setting('feature') }),
  ),
];
