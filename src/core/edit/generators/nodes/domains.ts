import { Type } from '@sinclair/typebox';
import { RADIANS } from '../../../base/math/scalar';
import { scramble } from '../../../base/random';
import { centreOf, defineNode, DOMAIN, field, metres } from '../generatorNode';
import { fillNoise } from '../noise/noise';
import { octaves, seedOf, variation } from './noises';

const shared = { category: 'Domain', outputs: [DOMAIN] };

// A domain node applies the inverse transform to the sample coordinates, so the result moves as its
// name says.
const translate = defineNode({
  ...shared,
  type: 'translate',
  title: 'Translate',
  description: 'Moves whatever uses this domain. Wire noise to X and Z for a warp of your own.',
  inputs: [DOMAIN, metres('x', 0, 'How far along +X.'), metres('z', 0, 'How far along +Z.')],
  prepare(node) {
    const [from, to] = [node.domain(), node.outputDomain()];
    const [x, z] = ['x', 'z'].map(node.input);
    return () => {
      for (let i = 0; i < x.length; i++) {
        to.x[i] = from.x[i] - x[i];
        to.z[i] = from.z[i] - z[i];
      }
    };
  },
});

const scale = defineNode({
  ...shared,
  type: 'scale',
  title: 'Scale',
  description: "Enlarges whatever uses this domain, about the terrain's centre.",
  inputs: [DOMAIN, field('x', 1), field('z', 1)],
  prepare(node) {
    const [from, to, [centreX, centreZ]] = [
      node.domain(),
      node.outputDomain(),
      centreOf(node.grid),
    ];
    const [x, z] = ['x', 'z'].map(node.input);
    return () => {
      for (let i = 0; i < x.length; i++) {
        to.x[i] = centreX + (from.x[i] - centreX) / (x[i] || 1e-6);
        to.z[i] = centreZ + (from.z[i] - centreZ) / (z[i] || 1e-6);
      }
    };
  },
});

const rotate = defineNode({
  ...shared,
  type: 'rotate',
  title: 'Rotate',
  description:
    "Turns whatever uses this domain about the terrain's centre, anticlockwise from above.",
  inputs: [DOMAIN, field('angle', 0, { unit: '°', step: 1 })],
  prepare(node) {
    const [from, to, [centreX, centreZ]] = [
      node.domain(),
      node.outputDomain(),
      centreOf(node.grid),
    ];
    const angle = node.input('angle');
    return () => {
      for (let i = 0, sine = 0, cosine = 1; i < angle.length; i++) {
        if (angle[i] !== angle[i - 1]) {
          sine = Math.sin(angle[i] * RADIANS);
          cosine = Math.cos(angle[i] * RADIANS);
        }
        const x = from.x[i] - centreX;
        const z = from.z[i] - centreZ;
        to.x[i] = centreX + x * cosine - z * sine;
        to.z[i] = centreZ + x * sine + z * cosine;
      }
    };
  },
});

const warp = defineNode({
  ...shared,
  type: 'warp',
  title: 'Warp',
  description: 'Pushes whatever uses this domain about by noise, so that a circle becomes a coast.',
  settings: Type.Object({ ...octaves(3), variation }),
  inputs: [
    DOMAIN,
    metres('size', 96, 'How far apart its largest bends are.'),
    metres('strength', 24, 'The farthest that it moves anything along an axis.'),
  ],
  prepare(node) {
    const [from, to] = [node.domain(), node.outputDomain()];
    const [size, strength] = ['size', 'strength'].map(node.input);
    const noise = { basis: 'simplex', octaves: node.setting<number>('octaves') } as const;
    const seed = seedOf(node);
    return () => {
      fillNoise(to.x, from, size, { ...noise, seed: scramble(seed + 1) });
      fillNoise(to.z, from, size, { ...noise, seed: scramble(seed + 2) });
      for (let i = 0; i < size.length; i++) {
        to.x[i] = from.x[i] + (2 * to.x[i] - 1) * strength[i];
        to.z[i] = from.z[i] + (2 * to.z[i] - 1) * strength[i];
      }
    };
  },
});

export const domainNodes = [translate, scale, rotate, warp];
