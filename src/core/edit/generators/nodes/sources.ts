import { Type } from '@sinclair/typebox';
import { seededRandom } from '../../../base/random';
import { centreOf, defineNode, DOMAIN, result } from '../generatorNode';
import { seedOf, variation } from './noises';

const category = 'Sources';

const constant = defineNode({
  type: 'constant',
  title: 'Constant',
  category,
  description: 'One number, to feed several inputs.',
  settings: Type.Object({ value: Type.Number({ description: 'The number.', default: 0 }) }),
  prepare: (node) => void node.output().fill(node.setting('value')),
});

const seed = defineNode({
  type: 'seed',
  title: 'Seed',
  category,
  description: 'One random number from 0 to 1 for the whole run, and the seed that it comes from.',
  settings: Type.Object({ variation }),
  outputs: [result('random'), result('seed')],
  prepare(node) {
    node.output('random').fill(seededRandom(seedOf(node))());
    node.output('seed').fill(node.seed);
  },
});

const coordinates = defineNode({
  type: 'coordinates',
  title: 'Coordinates',
  category,
  description: 'X and Z in metres, and as U and V, which run from 0 to 1 across the terrain.',
  inputs: [DOMAIN],
  outputs: ['x', 'z', 'u', 'v'].map(result),
  prepare(node) {
    const { origin, width, depth, spacing } = node.grid;
    const domain = node.domain();
    const [x, z, u, v] = ['x', 'z', 'u', 'v'].map(node.output);
    return () => {
      x.set(domain.x);
      z.set(domain.z);
      for (let i = 0; i < u.length; i++) {
        u[i] = (x[i] - origin[0]) / ((width - 1) * spacing);
        v[i] = (z[i] - origin[1]) / ((depth - 1) * spacing);
      }
    };
  },
});

const radialDistance = defineNode({
  type: 'radialDistance',
  title: 'Radial Distance',
  category,
  description:
    "From the terrain's centre: as a share, which is 1 at the middle of each edge, and in metres.",
  inputs: [DOMAIN],
  outputs: [result('share'), result('metres')],
  prepare(node) {
    const [domain, [centreX, centreZ]] = [node.domain(), centreOf(node.grid)];
    const [reachX, reachZ] = [centreX - node.grid.origin[0], centreZ - node.grid.origin[1]];
    const [share, metres] = ['share', 'metres'].map(node.output);
    return () => {
      for (let i = 0; i < share.length; i++) {
        const x = domain.x[i] - centreX;
        const z = domain.z[i] - centreZ;
        share[i] = Math.sqrt((x * x) / (reachX * reachX) + (z * z) / (reachZ * reachZ));
        metres[i] = Math.sqrt(x * x + z * z);
      }
    };
  },
});

export const sourceNodes = [constant, seed, coordinates, radialDistance];
