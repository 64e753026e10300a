import { createNoise2D } from 'simplex-noise';
import { generatorGraph, Pass } from '../../src/core/edit/generators/pass';
import { emptyLevel, withRootRecord } from '../../src/core/model/level/level';
import { generatorFormat } from '../../src/core/model/nodes/nodeDoc';
import { addNode } from '../../src/core/edit/nodes/operations';
import { seededRandom } from '../../src/core/base/random';
import { race, type Row } from '../measure';

const [SIDE, OCTAVES, SIZE] = [1025, 6, 256];

function fractalNode(): Float32Array {
  const level = withRootRecord(emptyLevel, 'terrain', { width: SIDE, depth: SIDE });
  const node = { type: 'fractal', values: { basis: 'simplex', octaves: OCTAVES, size: SIZE } };
  const graph = generatorGraph(addNode(generatorFormat.empty, 'noise', node, [0, 0]));
  const pass = new Pass(graph, ['noise'], level, 1, (_, error) => {
    throw error;
  });
  return pass.run([pass.rowOf('noise', 'value') as Float32Array])[0];
}

const simplex = createNoise2D(seededRandom(1));

function simplexLoop(): Float32Array {
  const values = new Float32Array(SIDE * SIDE);
  for (let z = 0; z < SIDE; z++) {
    for (let x = 0; x < SIDE; x++) {
      let sum = 0;
      for (let octave = 0, frequency = 1 / SIZE, amplitude = 1; octave < OCTAVES; octave++) {
        sum += amplitude * simplex(x * frequency, z * frequency);
        frequency *= 2;
        amplitude /= 2;
      }
      values[z * SIDE + x] = sum;
    }
  }
  return values;
}

export const rows: Row[] = [
  {
    job: 'Six octaves of simplex noise on 1,025², through a generator',
    beside: 'The `simplex-noise` package in a bare loop',
    target: { faster: 4 },
    measure: () => race(fractalNode, simplexLoop),
  },
];
