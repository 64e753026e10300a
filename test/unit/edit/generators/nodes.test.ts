import assert from 'node:assert/strict';
import fc from 'fast-check';
import { curveThrough } from '../../../../src/core/edit/generators/curve';
import { Pass } from '../../../../src/core/edit/generators/pass';
import { generatorNodes } from '../../../../src/core/edit/generators/registry';
import { emptyLevel } from '../../../../src/core/model/level/level';
import { pinsOf } from '../../../../src/core/model/nodes/graph';
import { maskChannel, writeSamples } from '../../../../src/core/model/heightfield/channel';
import { writeHeights, writePaintedWater } from '../../../../src/core/model/heightfield/heights';
import { withTerrain } from '../../../../src/core/edit/terrain/addTerrain';
import { withPaintable } from '../../../../src/core/edit/terrain/paintable';
import { extentOf, rasterOf } from '../../../../src/core/model/heightfield/raster';
import { generatorWith } from '../../../support/nodeGraphs';
import { builtInRegistry } from '../../../../src/core/base/registry';

/** 16 m by 8 m around (108, 204). It rises at 45° along +X, with water at 3 m and a mask over its first row. */
function slope() {
  const size = { width: 9, depth: 5 };
  let level = withTerrain(emptyLevel, { ...size, spacing: 2, origin: [100, 200] });
  level = writeHeights(level, rasterOf(size, (column) => 2 * column).values);
  level = writePaintedWater(level, rasterOf(size, () => 3).values);
  level = withPaintable(level, 'masks', 'm1', { name: 'Camp' });
  return writeSamples(
    level,
    maskChannel('m1'),
    rasterOf(size, (_, row) => (row === 0 ? 255 : 0)).values,
  );
}

/** An output of the node `it`, over a whole terrain. */
function valuesOf(
  graph,
  { output = pinsOf(graph, 'it').outputs[0].name, level = slope(), seed = 1 } = {},
) {
  const pass = new Pass(graph, ['it'], level, seed, (_, error) => assert.fail(error));
  return pass.run([pass.rowOf('it', output)])[0];
}
const near = (actual, expected, what = '') =>
  assert.ok(Math.abs(actual - expected) < 1e-4, `${what}: ${actual} is not ${expected}`);

/** By type: values, what comes out at (102, 200), and the output if it is not the first. */
const CASES = {
  constant: [
    [{ value: 7 }, 7],
    [{ value: 'seven' }, 0],
  ],
  seed: [[{}, 1, 'seed']],
  coordinates: [
    [{}, 102],
    [{}, 200, 'z'],
    [{}, 0.125, 'u'],
    [{}, 0, 'v'],
  ],
  radialDistance: [
    [{}, 1.25],
    [{}, Math.hypot(6, 4), 'metres'],
  ],
  levelHeight: [[{}, 2]],
  levelSlope: [[{}, 45]],
  levelWater: [
    [{}, 1],
    [{}, 3, 'surface'],
  ],
  levelMask: [
    [{ mask: 'camp' }, 1],
    [{ mask: 'm1' }, 1],
  ],
  levelSize: [[{ share: 0.25 }, 2]],
  centreHeight: [[{}, 8]],
  add: [[{ a: 2, b: 3 }, 5]],
  subtract: [[{ a: 2, b: 3 }, -1]],
  multiply: [[{ a: 2, b: 3 }, 6]],
  divide: [
    [{ a: 3, b: 2 }, 1.5],
    [{ a: 3, b: 0 }, 0],
  ],
  modulo: [
    [{ a: -1, b: 3 }, 2],
    [{ a: 3, b: 0 }, 0],
  ],
  power: [
    [{ value: 3 }, 9],
    [{ value: -4, exponent: 0.5 }, -2],
    [{ value: 0, exponent: -1 }, 0],
  ],
  absolute: [[{ value: -2 }, 2]],
  invert: [[{ value: 0.25 }, 0.75]],
  min: [[{ a: 2, b: 3 }, 2]],
  max: [[{ a: 2, b: 3 }, 3]],
  sine: [[{ angle: 30 }, 0.5]],
  cosine: [[{ angle: 60 }, 0.5]],
  tangent: [[{ angle: 45 }, 1]],
  arctangent: [[{ y: 1, x: -1 }, 135]],
  clamp: [
    [{ value: 2 }, 1],
    [{ value: -2, low: -1 }, -1],
  ],
  mix: [[{ a: 10, b: 20, amount: 0.25 }, 12.5]],
  remap: [
    [{ value: 2, toHigh: 10 }, 20],
    [{ value: 2, toHigh: 10, clamp: true }, 10],
    [{ fromHigh: 0, toLow: 4 }, 4],
  ],
  curve: [
    [{ value: 0.3 }, 0.3],
    [
      {
        value: 0.5,
        points: [
          [1, 0],
          [0, 0],
          [0.5, 0.9],
        ],
      },
      0.9,
    ],
  ],
  smoothStep: [
    [{ value: 0.25 }, 0.15625],
    [{ value: 0.25, from: 1, to: 0 }, 0.84375],
    [{ value: 1, from: 1 }, 1],
  ],
  bias: [
    [{ value: 0.5, amount: 0.2 }, 0.2],
    [{ value: 1, amount: 0 }, 1],
  ],
  gain: [
    [{ value: 0.25, amount: 0.8 }, 0.1],
    [{ value: 0.75, amount: 0.8 }, 0.9],
    [{ value: 0.3 }, 0.3],
  ],
  steps: [
    [{ value: 7, step: 2 }, 6],
    [{ value: 7.5, step: 2, softness: 0.5 }, 7],
    [{ value: 7, step: 0 }, 7],
  ],
};

/** By type: values, and the place that is sampled in place of (102, 200). */
const DOMAINS = {
  translate: [{ x: 5, z: -1 }, 97, 201],
  scale: [{ x: 2, z: 0.5 }, 105, 196],
  rotate: [{ angle: 90 }, 112, 198],
};

const NOISES = [
  'valueNoise',
  'gradientNoise',
  'simplexNoise',
  'cellularNoise',
  'fractal',
  'ridged',
  'billow',
];

describe('generator nodes', () => {
  for (const [type, cases] of Object.entries(CASES)) {
    it(type, () => {
      for (const [values, expected, output] of cases)
        near(
          valuesOf(generatorWith({ it: [type, values] }), { output })[1],
          expected,
          JSON.stringify(values),
        );
    });
  }

  for (const [type, [values, x, z]] of Object.entries(DOMAINS)) {
    it(type, () => {
      const graph = generatorWith(
        { move: [type, values], knot: 'reroute', it: 'coordinates' },
        ...['move.domain knot.in', 'knot.out it.domain'],
      );
      near(valuesOf(graph)[1], x);
      near(valuesOf(graph, { output: 'z' })[1], z);
    });
  }

  it('warp moves each place, by no more than its strength', () => {
    const graph = generatorWith(
      { warp: ['warp', { size: 5, strength: 3 }], it: 'coordinates' },
      'warp.domain it.domain',
    );
    const [low, high] = extentOf(valuesOf(graph).map((x, index) => x - 100 - 2 * (index % 9)));
    assert.ok(low >= -3 && low < -0.5 && high > 0.5 && high <= 3);
  });

  it('samples the level between its samples through a domain', () => {
    const graph = generatorWith(
      { move: ['translate', { x: 0.5 }], it: 'levelHeight' },
      'move.domain it.domain',
    );
    assert.deepEqual([...valuesOf(graph).subarray(0, 3)], [0, 1.5, 3.5]);
  });

  it('draws one random number for each seed and variation', () => {
    const draw = (variation, seed) => [
      ...new Set(valuesOf(generatorWith({ it: ['seed', { variation }] }), { seed })),
    ];
    assert.equal(new Set([...draw(0, 1), ...draw(0, 1), ...draw(0, 2), ...draw(1, 1)]).size, 3);
  });

  it('has a test for every node', () => {
    const tested = [...Object.keys({ ...CASES, ...DOMAINS }), ...NOISES, 'warp', 'reroute'];
    const computing = [...generatorNodes(builtInRegistry).values()].filter(({ writer }) => !writer);
    assert.deepEqual(computing.map(({ type }) => type).sort(), tested.sort());
  });

  it('keeps a curve between the points on either side', () => {
    const share = fc.integer({ min: 0, max: 100 }).map((value) => value / 100);
    const points = fc.uniqueArray(fc.tuple(share, share), { minLength: 2, selector: ([x]) => x });
    fc.assert(
      fc.property(points, share, (points, x) => {
        const sorted = points.toSorted(([a], [b]) => a - b);
        const ends = [
          sorted.findLast(([at]) => at <= x) ?? sorted[0],
          sorted.find(([at]) => at >= x) ?? sorted.at(-1),
        ];
        const [low, high] = extentOf(ends.map(([, y]) => y));
        const y = curveThrough(points)(x);
        return y >= low - 1e-9 && y <= high + 1e-9;
      }),
      { seed: 6, numRuns: 500 },
    );
  });
});

describe('noise', () => {
  const SIDE = 201;
  const level = withTerrain(emptyLevel, { width: SIDE, depth: SIDE, origin: [-100, -100] });
  const noise = (type, values = {}, options = {}) =>
    valuesOf(generatorWith({ it: [type, { size: 16, ...values }] }), { level, ...options });
  const mean = (values) => values.reduce((sum, value) => sum + value) / values.length;
  const stepsDown = (values) =>
    values.subarray(SIDE).map((value, index) => Math.abs(value - values[index]));

  for (const type of NOISES) {
    it(`${type} spreads from 0 to 1 without seams, and follows its seed`, () => {
      const values = noise(type);
      const [low, high] = extentOf(values);
      assert.ok(low >= 0 && low < 0.2 && high > 0.7 && high <= 1, `${low} to ${high}`);
      assert.ok(extentOf(stepsDown(noise(type, { size: 100, octaves: 1 })))[1] < 0.2);
      assert.deepEqual(noise(type), values);
      for (const other of [noise(type, {}, { seed: 2 }), noise(type, { variation: 1 })])
        assert.ok(mean(other.map((value, index) => Math.abs(value - values[index]))) > 0.08);
    });
  }

  it('is centred, and rougher with each octave', () => {
    for (const basis of ['value', 'gradient', 'simplex']) {
      const [one, four] = [1, 4].map((octaves) =>
        noise('fractal', { basis, octaves, roughness: 0.8 }),
      );
      assert.ok(Math.abs(mean(one) - 0.5) < 0.05, basis);
      assert.ok(mean(stepsDown(four)) > mean(stepsDown(one)), basis);
    }
  });

  it('folds an octave for billow and ridged', () => {
    const [plain, billow, ridged] = ['simplexNoise', 'billow', 'ridged'].map((type) =>
      noise(type, { octaves: 1 }),
    );
    for (let index = 0; index < plain.length; index += 97) {
      near(billow[index], Math.abs(2 * plain[index] - 1));
      near(ridged[index], (1 - billow[index]) ** 2);
    }
  });

  it('gives each cell one value, and borders of zero between them', () => {
    const [cells, edges] = ['cells', 'edges'].map((feature) => noise('cellularNoise', { feature }));
    assert.ok(new Set(cells).size > 150 && new Set(cells).size < 220);
    stepsDown(cells).forEach((step, index) => assert.ok(step === 0 || edges[index] < 0.13));
  });

  it('depends only on the place, wherever in a row of any length that is', () => {
    const row = (width, x) =>
      noise('fractal', {}, { level: withTerrain(emptyLevel, { width, depth: 2, origin: [x, 0] }) });
    assert.deepEqual(row(7, 2045).subarray(0, 7), row(4097, 0).subarray(2045, 2052));
  });
});
