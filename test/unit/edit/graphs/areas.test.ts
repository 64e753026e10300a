import assert from 'node:assert/strict';
import { areasOf, depthInPolygon, isInsidePolygon } from '../../../../src/core/scene/graphs/areas';
import { withNodes } from '../../../../src/core/scene/graphs/graphs';
import { linkNodes, reverseLinks } from '../../../../src/core/edit/graphs/operations';
import { SeaGauge } from '../../../../src/core/edit/graphs/sea';
import { wallSegments } from '../../../../src/core/scene/links/walls';
import { readWaterSheet } from '../../../../src/core/scene/terrain/waterSheet';
import { emptyLevel } from '../../../../src/core/model/level/level';
import { chunksIn, gridOf } from '../../../../src/core/model/heightfield/grid';
import { groundHeight } from '../../../../src/core/scene/terrain/ground';
import { writePaintedWater } from '../../../../src/core/model/heightfield/heights';
import { readWater, waterHeight } from '../../../../src/core/scene/terrain/water';
import { levelWithHeights, withChain } from '../../../support/graphLevels';
import { flatLevel } from '../../../support/headlessEditor';

const HORSESHOE = [
  [10, 10],
  [50, 10],
  [50, 50],
  [40, 50],
  [40, 20],
  [20, 20],
  [20, 50],
  [10, 50],
];
const pond = (level, fields) =>
  withChain(level, 'w', HORSESHOE, { kind: 'water', closed: true, ...fields });
const square = (column, row, side) => ({ column, row, width: side, depth: side });
const painted = (level, surface, region) =>
  writePaintedWater(level, new Float64Array(region.width * region.depth).fill(surface), region);

describe('areas', () => {
  const holds = (level, x, z) =>
    areasOf(level, 'water').some(({ polygon }) => isInsidePolygon(polygon, x, z));

  it('fills a concave loop, whichever way its links point, and nothing while it is open', () => {
    const level = reverseLinks(pond(emptyLevel), [['w2', 'w3']]);
    assert.deepEqual(
      [holds(level, 15, 40), holds(level, 45, 40), holds(level, 30, 40)],
      [true, true, false],
    );
    assert.deepEqual(
      [depthInPolygon(HORSESHOE, 12, 40), depthInPolygon(HORSESHOE, 23, 40)],
      [2, -3],
    );
    assert.deepEqual(areasOf(pond(emptyLevel, { closed: false }), 'water'), []);
    assert.deepEqual(areasOf(level, 'swamp'), []);
  });

  it('ignores a branch that leads nowhere, and takes the outer edge of several loops', () => {
    const tailed = withNodes(pond(emptyLevel), [
      ['tail', { kind: 'water', position: [-20, 0, 0], next: ['w0'] }],
    ]);
    assert.equal(areasOf(tailed, 'water')[0].polygon.length, HORSESHOE.length);
    const bridged = linkNodes(tailed, {}, ['w3', 'w6']);
    assert.deepEqual(
      [holds(bridged, 30, 40), holds(bridged, 15, 40), holds(bridged, 5, 5)],
      [true, true, false],
    );
  });
});

describe('water', () => {
  it('is the highest of painted and loop water, and only above the ground', () => {
    const level = pond(painted(painted(flatLevel(), 1, square(0, 30, 35)), 3, square(44, 44, 3)), {
      level: 2,
    });
    const water = readWater(level);
    for (const [x, z, expected] of [
      [15, 40, 2],
      [30, 40, 1],
      [45, 45, 3],
      [30, 25, undefined],
    ]) {
      assert.equal(waterHeight(level, x, z), expected);
      assert.equal(water[z * 65 + x], expected ?? NaN);
    }
    assert.equal(waterHeight(pond(flatLevel(), { level: -1 }), 15, 40), undefined);
  });

  it('fills a loop and a river in a level without terrain', () => {
    const level = withChain(
      pond(emptyLevel),
      'v',
      [
        [0, 80],
        [50, 80],
      ],
      { kind: 'river' },
    );
    assert.deepEqual(
      [
        [15, 40],
        [30, 40],
        [20, 81],
      ].map(([x, z]) => waterHeight(level, x, z)),
      [0, undefined, 0],
    );
  });

  it('is drawn up to a shoreline between samples, and comes down to lower ground at its edge', () => {
    const beach = painted(
      levelWithHeights(65, (x) => x),
      10.25,
      square(0, 0, 65),
    );
    const row = { column: 10, row: 30, width: 3, depth: 1 };
    assert.deepEqual([...readWaterSheet(beach, row).depths].slice(0, 2), [0.25, -0.75]);
    assert.deepEqual([...readWaterSheet(beach, row).surfaces], [10.25, 10.25, NaN]);
    const puddle = painted(flatLevel(), 2, square(0, 25, 11));
    assert.deepEqual([...readWaterSheet(puddle, row).surfaces], [2, 0, NaN]);
  });

  it('counts as a sea when it lies deep along much of the border', () => {
    const gauge = new SeaGauge();
    const seaOf = (level) => (gauge.update(level, chunksIn(gridOf(level))), gauge.level);
    assert.equal(seaOf(painted(flatLevel(), 4, square(0, 0, 10))), undefined);
    assert.equal(seaOf(painted(painted(flatLevel(), 2, square(0, 0, 65)), 4, square(0, 0, 10))), 2);
    assert.equal(seaOf(painted(flatLevel(), 0.5, square(0, 0, 65))), undefined);
    assert.equal(seaOf(painted(flatLevel(), -1, square(0, 0, 65))), undefined);
  });
});

describe('walls', () => {
  const wall = (level) =>
    withChain(
      level,
      'w',
      [
        [2, 3],
        [60, 40],
      ],
      { kind: 'wall', height: 5 },
    );

  it('follow the ground without a gap', () => {
    const level = wall(levelWithHeights(65));
    const segments = wallSegments(level);
    assert.ok(segments.length > 3);
    for (const [index, { from, to, height }] of segments.entries()) {
      const [x, y, z] = from.map((start, axis) => (start + to[axis]) / 2);
      assert.ok(Math.abs(y - groundHeight(level, x, z)) < 0.12);
      assert.deepEqual([from, height], [segments[index - 1]?.to ?? from, 5]);
    }
  });

  it('are one piece on level ground, even when linked both ways', () => {
    const level = wall(flatLevel());
    const both = withNodes(level, [['w1', { ...level.graphNodes.get('w1'), next: ['w0'] }]]);
    assert.deepEqual(wallSegments(both), [
      { from: [2, 0, 3], to: [60, 0, 40], height: 5, thickness: 0.6, color: '#a8a094' },
    ]);
  });
});
