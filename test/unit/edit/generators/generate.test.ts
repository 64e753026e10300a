import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { generate } from '../../../../src/core/edit/generators/generate';
import { miniatureOf, standInLevel } from '../../../../src/core/edit/generators/miniature';
import { fieldPicture, reliefPicture } from '../../../../src/core/edit/generators/pictures';
import { previewOf } from '../../../../src/core/edit/generators/preview';
import { readGenerator } from '../../../../src/core/edit/generators/readGenerator';
import { starterGenerator } from '../../../../src/core/edit/generators/starter';
import { emptyLevel, levelFormat } from '../../../../src/core/model/level/level';
import { generatorFormat } from '../../../../src/core/model/nodes/nodeDoc';
import { diffDocs } from '../../../../src/core/records/change';
import { readRecordText } from '../../../../src/core/records/validate';
import { writeDocument } from '../../../../src/core/records/writeDocument';
import {
  layerChannel,
  maskChannel,
  readSamples,
  writeSamples,
} from '../../../../src/core/model/heightfield/channel';
import { gridOf } from '../../../../src/core/model/heightfield/grid';
import {
  readHeights,
  readPaintedWater,
  writeHeights,
} from '../../../../src/core/model/heightfield/heights';
import { withTerrain } from '../../../../src/core/edit/terrain/addTerrain';
import { layersInOrder } from '../../../../src/core/scene/terrain/layers';
import { withPaintable } from '../../../../src/core/edit/terrain/paintable';
import { extentOf, rasterOf } from '../../../../src/core/model/heightfield/raster';
import { readWater } from '../../../../src/core/scene/terrain/water';
import { folderWith, hillfort } from '../../../support/files';
import { generatorWith } from '../../../support/nodeGraphs';

const SIZE = { width: 70, depth: 40 };
const inPond = (column, row) => Math.hypot(column - 33, row - 20) < 12;
const pond = rasterOf(SIZE, (column, row) => (inPond(column, row) ? 255 : 0)).values;
/** Level ground at 6 m, with a round mask. */
const plateau = writeSamples(
  withPaintable(
    writeHeights(withTerrain(emptyLevel, SIZE), rasterOf(SIZE, () => 6).values),
    'masks',
    'pond',
  ),
  maskChannel('pond'),
  pond,
);
const run = (level, nodes, wires = [], constraint = {}) =>
  generate(level, generatorWith(nodes, ...wires).doc, { seed: 1, constraint });
const wetOf = (level) => readWater(level).map((surface) => (Number.isNaN(surface) ? 0 : 255));
const sample = (name) =>
  readGenerator(name, readFileSync(`sample/Generators/${name}.generator.json`, 'utf8'));
const CYCLE = generatorWith(
  { a: 'add', b: 'clamp', out: 'heightOutput' },
  ...['a.value b.value', 'b.value a.a', 'b.value out.value'],
).doc;

describe('running a generator', () => {
  it('writes water only inside a mask, given as the constraint or as a node', () => {
    const sea = ['waterOutput', { value: 8 }];
    const confined = run(plateau, { sea }, [], { confine: ['pond'] });
    const wired = run(plateau, { sea, mask: ['levelMask', { mask: 'pond' }] }, [
      'mask.value sea.amount',
    ]);
    for (const level of [confined, wired]) {
      assert.deepEqual(
        readPaintedWater(level),
        pond.map((weight) => (weight ? 8 : NaN)),
      );
      assert.deepEqual(
        [...new Set(diffDocs('', plateau, level).edits.map(({ table }) => table))],
        ['water'],
      );
    }
    assert.deepEqual(
      wetOf(run(plateau, { sea }, [], { protect: ['pond'] })),
      pond.map((weight) => 255 - weight),
    );
  });

  it('blends in six ways', () => {
    // What a value of 2 makes of a height of 6, water at 8 and dry land; and 0.4 of a weight of 0.6.
    const blends = {
      replace: [2, 2, 2, 102],
      add: [8, 10, 8, 255],
      subtract: [4, 6, NaN, 51],
      multiply: [12, 16, NaN, 61],
      min: [2, 2, NaN, 102],
      max: [6, 8, 2, 153],
    };
    const painted = run(plateau, {
      water: ['waterOutput', { value: 8 }],
      layer: ['layerOutput', { value: 0.6 }],
      mask: ['maskOutput', { value: 0.6 }],
    });
    for (const [blend, [height, wet, dry, weight]] of Object.entries(blends)) {
      const write = (level, type, value) => run(level, { out: [type, { value, blend }] });
      const actual = [
        readHeights(write(plateau, 'heightOutput', 2)),
        readPaintedWater(write(painted, 'waterOutput', 2)),
        readPaintedWater(write(plateau, 'waterOutput', 2)),
        readSamples(write(painted, 'layerOutput', 0.4), layerChannel('rock')),
        readSamples(write(painted, 'maskOutput', 0.4), maskChannel('generated')),
      ];
      assert.deepEqual(
        actual.map(([first]) => first),
        [height, wet, dry, weight, weight],
        blend,
      );
    }
  });

  it('takes effect as far as its amount and the constraint allow', () => {
    const level = run(plateau, { out: ['heightOutput', { value: 10, amount: 0.5 }] }, [], {
      protect: ['pond'],
    });
    assert.deepEqual(
      readHeights(level),
      pond.map((weight) => (weight ? 6 : 8)),
    );
  });

  it('runs outputs from the top down, each on what the last has left', () => {
    const level = run(
      plateau,
      {
        z: ['heightOutput', { value: 3 }],
        ground: 'levelHeight',
        a: ['heightOutput', { blend: 'multiply' }],
      },
      ['ground.height a.value'],
    );
    assert.deepEqual(extentOf(readHeights(level)), [9, 9]);
  });

  it('adds a missing layer once, under any name', () => {
    const nodes = {
      a: ['layerOutput', { layer: 'Wet sand', color: '#112233' }],
      b: ['layerOutput', { layer: '__proto__' }],
    };
    const once = run(plateau, nodes);
    assert.deepEqual(
      layersInOrder(once).map(({ name, color }) => name + color),
      ['Wet sand#112233', '__proto__#868078'],
    );
    assert.deepEqual(diffDocs('', once, run(once, nodes)).edits, []);
    readRecordText(levelFormat, writeDocument(levelFormat, once)).assertSound();
  });

  it('leaves a sample alone whose value overflows', () => {
    const nodes = { huge: ['power', { value: 1e30, exponent: 9 }], out: 'heightOutput' };
    assert.deepEqual(
      diffDocs('', plateau, run(plateau, nodes, ['huge.value out.value'])).edits,
      [],
    );
  });

  it('names a node that cannot work, if an output needs it', () => {
    const nodes = { odd: 'voronoi', mask: ['levelMask', { mask: 'pnod' }], out: 'heightOutput' };
    assert.equal(readHeights(run(plateau, nodes))[0], 0);
    assert.throws(
      () => run(plateau, nodes, ['odd.value out.value']),
      /voronoi \(node "odd"\).*not known/,
    );
    assert.throws(
      () => run(plateau, nodes, ['mask.value out.value']),
      /no mask "pnod". Did you mean "pond"/,
    );
    assert.throws(() => run(plateau, { noise: 'fractal' }), /writes nothing/);
  });

  it('refuses a cycle and a damaged file, with the line', () => {
    const read = (text) => () => readGenerator('g.json', text);
    assert.throws(
      read(writeDocument(generatorFormat, CYCLE)),
      /g.json:\d+:\d+: .*cycle.*(Add → Clamp → Add|Clamp → Add → Clamp)/,
    );
    assert.throws(
      read('{"format": 1,\n"nodes": {"a": {"position": [0, 0]}}}'),
      /g.json:2:\d+: "type" is missing/,
    );
    assert.throws(read('{"format": 1, "nodes": []}'), /"nodes" must be an object/);
    assert.throws(read('{"format": 1, "nodes": {'), { name: 'InputError' });
  });

  it('refuses a value that a run would replace by its default', () => {
    const read = (type, values) => () =>
      readGenerator(
        'g.json',
        JSON.stringify({ format: 1, nodes: { a: { type, position: [0, 0], values } } }),
      );
    assert.throws(read('add', { a: 'n/a' }), /g.json:1:\d+: "a" of Add cannot be "n\/a"/);
    assert.throws(read('levelMask', { mask: null }), /"mask" of .* cannot be null/);
    assert.equal(read('add', { a: 2 })().nodes.size, 1);
  });
});

describe('the shipped generators', () => {
  const SIDE = 129;
  const CENTRE = (SIDE * SIDE - 1) / 2;
  const border = (values) =>
    values.filter(
      (_, index) => index < SIDE || index >= SIDE * (SIDE - 1) || (index + 1) % SIDE < 2,
    );

  for (const [seed, spacing] of [
    [1, 1],
    [2, 2],
    [3, 8],
    [4, 2],
  ]) {
    it(`make what they are named for, with seed ${seed} on ${128 * spacing} m`, () => {
      const flat = withTerrain(emptyLevel, { width: SIDE, depth: SIDE, spacing, heightOffset: 5 });
      const [island, mountain, lake] = ['island', 'mountain', 'lake'].map((name) =>
        generate(flat, sample(name), { seed }),
      );
      assert.deepEqual([wetOf(island)[CENTRE], extentOf(border(wetOf(island)))], [0, [255, 255]]);
      assert.ok(
        readHeights(mountain)[CENTRE] > 5 + 15 * spacing &&
          extentOf(border(readHeights(mountain)))[1] < 5 + spacing,
      );
      assert.deepEqual([readWater(lake)[CENTRE], extentOf(border(wetOf(lake)))], [4, [0, 0]]);
    });
  }
});

describe('previews', () => {
  it('picture every node, and end on what a run makes', () => {
    for (const generator of [sample('island'), starterGenerator()]) {
      const { thumbnails, problems, result } = previewOf(generator, standInLevel(), 3);
      assert.deepEqual([thumbnails.size, problems.size], [generator.nodes.size, 0]);
      assert.deepEqual(result, reliefPicture(generate(standInLevel(), generator, { seed: 3 })));
    }
  });

  it('survive a cycle, a wrong wire and a missing mask', () => {
    assert.ok(previewOf(CYCLE, standInLevel(), 1).thumbnails.has('out'));
    const { doc } = generatorWith(
      { warp: 'warp', mask: 'levelMask', sum: ['add', { b: 2 }] },
      'warp.domain sum.a',
    );
    const { thumbnails, problems } = previewOf(doc, standInLevel(), 1);
    assert.deepEqual([thumbnails.get('sum').caption, [...problems.keys()]], ['2', ['mask']]);
  });

  it('take their range from the samples that are numbers', () => {
    const grid = gridOf(withTerrain(emptyLevel, { width: 2, depth: 2 }));
    const { caption, pixels } = fieldPicture(grid, [NaN, 2, 6, Infinity]);
    assert.deepEqual([caption, pixels[4], pixels[8]], ['2 … 6', 0, 255]);
    assert.equal(fieldPicture(grid, [NaN, NaN, NaN, Infinity]).caption, 'no number');
  });

  it('shrink a level without moving anything', () => {
    const size = { width: 513, depth: 257 };
    const level = writeHeights(
      withTerrain(emptyLevel, { ...size, origin: [-8, 4] }),
      rasterOf(size, (x, z) => x - z).values,
    );
    const small = miniatureOf(level);
    const { width, depth, spacing, origin } = gridOf(small);
    assert.deepEqual([width, depth, spacing, origin], [129, 65, 4, [-8, 4]]);
    assert.deepEqual(extentOf(readHeights(small)), [-256, 512]);
  });
});

describe('hillfort filter generate', () => {
  const FILE = 'Levels/a.level.json';
  const original = writeDocument(levelFormat, plateau);
  const island = resolve('sample/Generators/island.generator.json');
  function after(...flags) {
    const folder = folderWith({
      [FILE]: original,
      'Generators/coast/isle.generator.json': readFileSync(island),
      'loop.generator.json': writeDocument(generatorFormat, CYCLE),
    });
    const outcome = hillfort(
      join(folder, 'Levels'),
      'filter',
      'generate',
      'a.level.json',
      ...flags,
    );
    return { ...outcome, text: readFileSync(join(folder, FILE), 'utf8') };
  }

  it('takes a name, or a path inside or outside the project', () => {
    const expected = writeDocument(levelFormat, generate(plateau, sample('island'), { seed: 7 }));
    for (const generator of ['coast/isle', '../Generators/coast/isle.generator.json', island]) {
      const { status, stderr, text } = after('--generator', generator, '--seed', '7');
      assert.equal(status, 0, stderr);
      assert.equal(text, expected);
    }
  });

  it('refuses a cycle and a wrong name, and leaves the level as it was', () => {
    for (const [generator, message] of [
      ['../loop.generator.json', /loop.generator.json:\d+:\d+: .*cycle/],
      ['coast/isel', /Did you mean "coast\/isle"/],
    ]) {
      const { status, stderr, text } = after('--generator', generator);
      assert.deepEqual([status, text], [1, original]);
      assert.match(stderr, message);
    }
  });
});
