import assert from 'node:assert/strict';
import fc from 'fast-check';
import { setNodeProperty } from '../../../src/core/edit/fields/nodeProperties';
import { slideNode } from '../../../src/core/edit/graphs/operations';
import { withoutThings } from '../../../src/core/edit/things/things';
import { graphKindOf } from '../../../src/core/model/graphs/kinds';
import { readHeights, writeHeights } from '../../../src/core/model/heightfield/heights';
import { withEntities } from '../../../src/core/model/level/entities';
import { levelFormat } from '../../../src/core/model/level/level';
import { readRecordText } from '../../../src/core/records/validate';
import { writeDocument } from '../../../src/core/records/writeDocument';
import { withNodes } from '../../../src/core/scene/graphs/graphs';
import { changedIds, resolveScene } from '../../../src/core/scene/level/scene';
import { readGround } from '../../../src/core/scene/terrain/ground';
import { levelWithHeights } from '../../support/graphLevels';
import { assertSameDoc } from '../../support/headlessEditor';
import { CATALOG, withLine } from '../../support/pieces';

const SIZE = 97;
const FENCE = { kind: 'row', object: 'fence', post: 'fencePost', stretch: true, spacing: 4 };
const START = [
  ['f', [5, 5, 20, 8, 40, 5, 60, 9, 75, 5, 90, 8], FENCE],
  ['g', [10, 80, 40, 85, 80, 80], { kind: 'row', prefab: 'stall', doodad: 'pine', spacing: 15 }],
  ['river', [0, 45, 50, 50, 96, 45], { kind: 'river' }],
  ['road', [30, 20, 35, 40, 40, 58, 70, 70], { kind: 'road', bridges: true }],
  ['pond', [50, 55, 80, 55, 65, 80], { kind: 'water', level: 8, closed: true }],
].reduce(
  (level, line) => withLine(level, ...line),
  withEntities(levelWithHeights(SIZE), [
    ['yard', { prefab: 'pen', anchor: 'ground', position: [80, 0, 20] }],
  ]),
);
const NODES = START.graphNodes.sorted().map(([id]) => id);

function raised(level, column, row, by) {
  const region = { column, row, width: 8, depth: 8 };
  return writeHeights(
    level,
    readHeights(level, region).map((height) => height + by),
    region,
  );
}

const SETTINGS = {
  row: [
    ['curved', true],
    ['follow', 'level'],
    ['follow', 'slope'],
    ['offset', 2],
    ['open', ['f2', 'f4']],
    ['jitter', 1],
    ['spacing', 1e-9],
    ['spacing', 5],
  ],
  road: [
    ['bridges', false],
    ['bridges', true],
    ['width', 7],
    ['deck', 'plank'],
    ['rails', false],
  ],
  river: [['width', 12]],
  water: [
    ['level', 10],
    ['level', 2],
  ],
};

const EDITS = {
  move: (level, { id, x, z }) => slideNode(level, id, [x, z]),
  sculpt: (level, { x, z, pick }) => raised(level, x, z, pick - 7),
  remove: (level, { id }) => withoutThings(level, [`graphNodes/${id}`], CATALOG),
  unlink: (level, { id }) => withNodes(level, [[id, { ...level.graphNodes.get(id), next: [] }]]),
  link(level, { id, pick }) {
    const node = level.graphNodes.get(id);
    const to = NODES[(NODES.indexOf(id) + NODES.length + (pick % 7) - 3) % NODES.length];
    return withNodes(level, [[id, { ...node, next: [...(node.next ?? []), to] }]]);
  },
  set(level, { id, pick }) {
    const { kind } = level.graphNodes.get(id);
    const [key, value] = SETTINGS[kind][pick % SETTINGS[kind].length];
    return setNodeProperty(level, graphKindOf({}, kind), [id], key, () => value);
  },
  place: (level, { x, z }) =>
    withEntities(level, [['yard', { ...level.entities.get('yard'), position: [x, 0, z] }]]),
};

const edit = fc.record({
  name: fc.constantFrom(...Object.keys(EDITS), 'move', 'set', 'sculpt'),
  id: fc.constantFrom(...NODES),
  x: fc.nat(SIZE - 9),
  z: fc.nat(SIZE - 9),
  pick: fc.nat(15),
});
const RUNS = 15;

/** Read from its text, it shares no cache with the level that was edited. */
const afresh = (level) =>
  resolveScene(readRecordText(levelFormat, writeDocument(levelFormat, level)).doc, CATALOG);

describe('the pieces of rows and bridges, as a level is edited', () => {
  it('are those of a fresh scene, on the same ground', () => {
    fc.assert(
      fc.property(fc.array(edit, { minLength: 4, maxLength: 8 }), (edits) => {
        let [level, scene] = [START, resolveScene(START, CATALOG)];
        for (const each of edits) {
          if (!level.graphNodes.has(each.id)) continue;
          level = EDITS[each.name](level, each);
          scene = resolveScene(level, CATALOG, scene);
        }
        const fresh = afresh(level);
        assertSameDoc(scene.level, fresh.level);
        assert.equal(scene.pieces.size, fresh.pieces.size);
        assert.deepEqual(readGround(scene.level), readGround(fresh.level));
        for (const [id, { world }] of fresh.entities)
          assert.deepEqual(scene.entities.get(id).world, world);
      }),
      { seed: 22, numRuns: RUNS },
    );
  });

  it('stay the same objects away from a node that is moved', () => {
    const before = resolveScene(START, CATALOG);
    fc.assert(
      fc.property(fc.nat(SIZE - 1), fc.nat(20), (x, z) => {
        const after = resolveScene(slideNode(START, 'f5', [x, z]), CATALOG, before);
        for (const id of changedIds(before.entities, after.entities)) assert.match(id, /^f[45]:/);
        assert.equal(after.doodads, before.doodads);
      }),
      { seed: 22, numRuns: RUNS },
    );
  });

  it('appear and go as a river is led under a road that had no bridge', () => {
    const road = withLine(
      levelWithHeights(65, () => 5),
      'road',
      [30, 8, 30, 56],
      { kind: 'road', bridges: true },
    );
    const crossed = withLine(road, 'river', [0, 32, 64, 32], { kind: 'river' });
    let scene;
    for (const level of [road, crossed, road]) {
      scene = resolveScene(level, CATALOG, scene);
      assert.equal(scene.entities.size > 0, level === crossed);
      assertSameDoc(scene.level, afresh(level).level);
    }
  });

  it('are made anew only where the ground is sculpted', () => {
    const before = resolveScene(START, CATALOG);
    const after = resolveScene(raised(START, 6, 2, 3), CATALOG, before);
    const changed = changedIds(before.entities, after.entities);
    assert.ok(changed.length > 0);
    for (const id of changed) assert.match(id, /^f0:/);
  });
});
