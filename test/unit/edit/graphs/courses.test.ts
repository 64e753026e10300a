import assert from 'node:assert/strict';
import fc from 'fast-check';
import { baseHeight } from '../../../../src/core/scene/graphs/baseHeight';
import {
  clearedAt,
  readRoadPaint,
  uphillRiverLinks,
} from '../../../../src/core/scene/graphs/courses';
import { curveOf } from '../../../../src/core/scene/graphs/curve';
import { withNodes } from '../../../../src/core/scene/graphs/graphs';
import { pathOf } from '../../../../src/core/scene/links/linkPath';
import { nodeTransform } from '../../../../src/core/scene/links/nodePlace';
import { reverseLinks, slideNode } from '../../../../src/core/edit/graphs/operations';
import { shapedChunkAt } from '../../../../src/core/scene/graphs/shapedChunk';
import { readWaterSheet } from '../../../../src/core/scene/terrain/waterSheet';
import { emptyLevel } from '../../../../src/core/model/level/level';
import { gridOf } from '../../../../src/core/model/heightfield/grid';
import { changedGround, groundHeight, readGround } from '../../../../src/core/scene/terrain/ground';
import {
  readHeights,
  writeHeights,
  writePaintedWater,
} from '../../../../src/core/model/heightfield/heights';
import { changedWater, readWater, waterHeight } from '../../../../src/core/scene/terrain/water';
import { levelWithHeights, withChain } from '../../../support/graphLevels';

const SIZE = 97;
const hills = levelWithHeights(SIZE);
const slope = levelWithHeights(SIZE, (x, z) => 20 - x / 8 + Math.sin(z / 5) + Math.sin(x / 4));
const STRAIGHT = [
  [10, 48],
  [48, 48],
  [86, 48],
];
const road = (level, points = STRAIGHT) =>
  withChain(level, 'r', points, { kind: 'road', layer: 'dirt' });
const river = (level, points = STRAIGHT) => withChain(level, 'v', points, { kind: 'river' });
const near = (actual, expected, slack) =>
  assert.ok(
    Math.abs(actual - expected) <= slack,
    `${actual} is not within ${slack} of ${expected}`,
  );

describe('roads', () => {
  it('levels its bed from side to side, at the height of its curve', () => {
    const level = road(hills);
    for (const { x, y } of curveOf(level, ['r0', 'r1']))
      for (const z of [46, 48, 50]) near(groundHeight(level, x, z), y, 0.02);
    assert.ok(Math.abs(groundHeight(level, 28, 48) - baseHeight(level, 28, 48)) > 0.5);
    assert.equal(groundHeight(level, 28, 60), baseHeight(level, 28, 60));
    assert.equal(nodeTransform(level, 'r1').position[1], baseHeight(level, 48, 48));
  });

  it('bends smoothly through its nodes, and a side road leaves the main one alone', () => {
    const bend = road(hills, [
      [10, 10],
      [60, 15],
      [65, 70],
    ]);
    const stations = [...curveOf(bend, ['r0', 'r1']), ...curveOf(bend, ['r1', 'r2']).slice(1)];
    const headings = stations
      .slice(1)
      .map(({ x, z }, i) => Math.atan2(z - stations[i].z, x - stations[i].x));
    for (let i = 1; i < headings.length; i++) near(headings[i], headings[i - 1], 0.2);
    const forked = withNodes(road(hills), [
      ['side', { kind: 'road', position: [52, 0, 80], next: ['r1'] }],
    ]);
    assert.deepEqual(curveOf(forked, ['r0', 'r1']), curveOf(road(hills), ['r0', 'r1']));
  });

  it('paints its layer and clears doodads, as wide as each node says', () => {
    const base = road(hills);
    const level = withNodes(base, [['r2', { ...base.graphNodes.get('r2'), width: 16 }]]);
    const paint = (x, z, layer = 'dirt') => readRoadPaint(level, layer)[z * SIZE + x];
    assert.deepEqual(
      [paint(20, 48), paint(20, 54), paint(86, 54), paint(20, 48, 'grass')],
      [255, 0, 255, 0],
    );
    assert.deepEqual(
      [
        [20, 49],
        [20, 54],
        [86, 54],
      ].map(([x, z]) => clearedAt(level, x, z)),
      [true, false, true],
    );
    assert.deepEqual(
      [clearedAt(road(emptyLevel), 20, 49), clearedAt(road(emptyLevel), 20, 54)],
      [true, false],
    );
  });

  it('gives the old ground back exactly when it moves away', () => {
    const moved = ['r0', 'r1', 'r2'].reduce(
      (level, id, i) => slideNode(level, id, [STRAIGHT[i][0], 5]),
      road(hills),
    );
    const south = { column: 0, row: 20, width: SIZE, depth: SIZE - 20 };
    assert.notDeepEqual(readGround(road(hills), south), readGround(hills, south));
    assert.deepEqual(readGround(moved, south), readGround(hills, south));
    assert.equal(moved.heights, hills.heights);
    assert.equal(clearedAt(moved, 20, 48), false);
  });

  it('shapes again only the chunks near an edit', () => {
    const points = Array.from({ length: 25 }, (_, i) => [8 + 20 * i, 48]);
    const before = road(levelWithHeights(513), points);
    const far = shapedChunkAt(before, { x: 12, z: 1 });
    const after = slideNode(before, 'r2', [48, 52]);
    assert.ok(changedGround(before, after).every(({ x, z }) => x <= 3 && z <= 2));
    assert.equal(shapedChunkAt(after, { x: 12, z: 1 }), far);
  });

  it('copes with nodes on one spot, far off the terrain, or linked to themselves', () => {
    const odd = withNodes(
      road(hills, [
        [20, 20],
        [20, 20],
        [1e9, 40],
        [-500, -500],
      ]),
      [['self', { kind: 'river', width: 'wide', next: ['self', 'r0', 'missing'] }]],
    );
    assert.ok(readGround(odd).every(Number.isFinite));
  });
});

describe('rivers', () => {
  it('carves a bed and carries water that only falls, between banks that hold it', () => {
    const level = river(slope);
    let last = Infinity;
    for (let x = 10; x <= 86; x++) {
      const surface = waterHeight(level, x, 48);
      near(surface - groundHeight(level, x, 48), 1.2, 0.01);
      assert.ok(surface <= last + 1e-3, `it climbs at ${x}`);
      for (const z of [44, 52])
        assert.ok(groundHeight(level, x, z) > surface && !waterHeight(level, x, z));
      last = surface;
    }
  });

  it('warns where it runs uphill', () => {
    assert.deepEqual(uphillRiverLinks(river(slope)), []);
    assert.deepEqual(uphillRiverLinks(reverseLinks(river(slope), [['v1', 'v2']])), [['v2', 'v1']]);
  });

  it('meets the sea at its level, and raises no banks in it', () => {
    const coast = writePaintedWater(slope, new Float64Array(SIZE * SIZE).fill(13));
    const level = river(coast);
    near(waterHeight(level, 86, 48), 13, 0.01);
    assert.ok(groundHeight(level, 86, 52) <= baseHeight(level, 86, 52));
  });

  it('is drawn through its nodes, even those on the sea bed', () => {
    const level = river(writePaintedWater(slope, new Float64Array(SIZE * SIZE).fill(13)));
    const path = pathOf(level, ['v1', 'v2']);
    assert.ok(nodeTransform(level, 'v2').position[1] < 12);
    near(path[0][1], nodeTransform(level, 'v1').position[1], 1e-9);
    near(path.at(-1)[1], nodeTransform(level, 'v2').position[1], 1e-9);
  });

  it('lies under a road that crosses it', () => {
    const level = road(river(slope), [
      [48, 20],
      [48, 48],
      [48, 80],
    ]);
    near(groundHeight(level, 48, 48), baseHeight(level, 48, 48), 0.05);
  });
});

describe('the derived ground', () => {
  const id = fc.constantFrom('9', '10', '__proto__', 'a', 'b', 'c');
  const place = fc.integer({ min: -5, max: 70 });
  const patch = fc.record({
    column: fc.nat(55),
    row: fc.nat(55),
    width: fc.constant(9),
    depth: fc.constant(9),
  });
  const node = fc.record({
    kind: fc.constantFrom('road', 'road', 'river', 'river', 'water'),
    position: fc.tuple(place, fc.constant(0), place),
    next: fc.array(id, { minLength: 1, maxLength: 2 }),
    layer: fc.constantFrom('dirt', 'stone'),
    level: fc.constant(8),
  });
  const edit = fc.oneof(
    {
      weight: 3,
      arbitrary: fc
        .tuple(id, fc.option(node, { nil: undefined }))
        .map((entry) => (level) => withNodes(level, [entry])),
    },
    fc.tuple(id, place, place).map(
      ([id, x, z]) =>
        (level) =>
          level.graphNodes.has(id) ? slideNode(level, id, [x, z]) : level,
    ),
    patch.map(
      (region) => (level) =>
        writeHeights(
          level,
          readHeights(level, region).map((y) => y + 2),
          region,
        ),
    ),
    patch.map(
      (region) => (level) => writePaintedWater(level, new Float64Array(81).fill(9), region),
    ),
  );
  const looks = (level) => [readGround(level), readRoadPaint(level, 'dirt'), readWater(level)];
  // Another terrain record has everything worked out afresh.
  const afresh = (level) => ({
    ...level,
    root: level.root.set('terrain', { ...level.root.get('terrain') }),
  });

  it('is the same after any edits as when worked out afresh, and reports each chunk that changed', () => {
    const start = withChain(
      road(levelWithHeights(65), [
        [5, 5],
        [30, 20],
        [50, 50],
      ]),
      'w',
      [
        [5, 30],
        [60, 35],
        [20, 60],
      ],
      { kind: 'water', level: 8, closed: true },
    );
    const anyEdit = fc.oneof(
      { weight: 5, arbitrary: edit },
      fc.tuple(fc.constantFrom('r0', 'r1', 'w1'), place, place).map(
        ([id, x, z]) =>
          (level) =>
            slideNode(level, id, [x, z]),
      ),
    );
    fc.assert(
      fc.property(fc.array(anyEdit, { minLength: 12, maxLength: 20 }), (edits) => {
        let level = start;
        for (const change of edits) {
          const [before, old] = [level, looks(level)];
          level = change(level);
          const reported = [changedGround, changedGround, changedWater].map((changed) =>
            changed(before, level),
          );
          for (const [which, values] of looks(level).entries()) {
            const unreported = values.findIndex(
              (value, at) =>
                !Object.is(value, old[which][at]) &&
                !reported[which].some(({ x, z }) => x === (at % 65) >> 5 && z === (at / 65) >> 5),
            );
            assert.equal(unreported, -1);
          }
        }
        assert.deepEqual(looks(level), looks(afresh(level)));
        const { depths, surfaces } = readWaterSheet(level, gridOf(level));
        assert.ok(depths.every((depth, at) => depth <= 0 || Number.isFinite(surfaces[at])));
      }),
      { seed: 4, numRuns: 25 },
    );
  });
});
