import assert from 'node:assert/strict';
import { transformPoint } from '../../../src/core/base/math/transform';
import { drawNode } from '../../../src/core/edit/graphs/drawTool';
import { setNodeProperty } from '../../../src/core/edit/fields/nodeProperties';
import {
  insertNode,
  linkNodes,
  reverseLinks,
  unlink,
} from '../../../src/core/edit/graphs/operations';
import { makePrefab } from '../../../src/core/edit/prefabs/makePrefab';
import { storeEdits } from '../../../src/core/edit/prefabs/storeEdits';
import { duplicate } from '../../../src/core/edit/selection/copies';
import { entityThings } from '../../../src/core/edit/things/entityThings';
import { withoutThings } from '../../../src/core/edit/things/things';
import { roadKind } from '../../../src/core/model/graphs/kinds';
import { rowKind } from '../../../src/core/model/graphs/rowKind';
import { withEntities } from '../../../src/core/model/level/entities';
import { emptyLevel, levelFormat } from '../../../src/core/model/level/level';
import { describeChanges } from '../../../src/core/review/diff/describeChanges';
import { DoodadBatch } from '../../../src/core/scene/doodads/sceneCell';
import { outlineOf } from '../../../src/core/scene/entities/outline';
import { findPieceProblems } from '../../../src/core/scene/level/pieceProblems';
import { resolveScene } from '../../../src/core/scene/level/scene';
import { groundHeight } from '../../../src/core/scene/terrain/ground';
import { play, scriptOf, withScript } from '../../support/game';
import { levelWithHeights } from '../../support/graphLevels';
import { assertSameDoc } from '../../support/headlessEditor';
import { startAt } from '../../support/navigation';
import { assertNear, CATALOG, named, prefabOf, riverLand, withLine } from '../../support/pieces';

const HILLS = levelWithHeights(65);
const STRAIGHT = [0, 0, 20, 0];
const BENT = [10, 10, 31, 12, 35, 40];

const rowOn = (level, numbers, fields = {}) =>
  withLine(level, 'f', numbers, { kind: 'row', object: 'fence', ...fields });
const sceneOf = (...row) => resolveScene(rowOn(...row), CATALOG);
const placesOf = (scene, name = 'fence') => named(scene, name).map(({ world }) => world.position);
const fencesIn = (level) => placesOf(resolveScene(level, CATALOG));
const withOpen = (level, id) =>
  setNodeProperty(level, rowKind, [id], 'open', () => level.graphNodes.get(id).next);

/** How many ends of pieces meet no other, given where a piece's ends are in its own axes. */
function looseEnds(
  scene,
  ends = [
    [-1, 0, 0],
    [1, 0, 0],
  ],
) {
  const all = named(scene, 'fence').flatMap(({ world }) =>
    ends.map((end) => transformPoint(world, end)),
  );
  const meet = (a, b) => a !== b && Math.hypot(...a.map((value, at) => value - b[at])) < 0.002;
  return all.filter((end) => !all.some((other) => meet(end, other))).length;
}

describe('a row', () => {
  it('repeats an Object along its line, each piece leading to the node that its link leaves', () => {
    const scene = sceneOf(emptyLevel, STRAIGHT, { spacing: 2 });
    assert.deepEqual(
      placesOf(scene),
      [1, 3, 5, 7, 9, 11, 13, 15, 17, 19].map((x) => [x, 0, 0]),
    );
    assert.deepEqual(scene.entities.get('f0:f1:3').source, { table: 'graphNodes', id: 'f0' });
  });

  for (const curved of [false, true]) {
    for (const offset of [0, 1.5]) {
      it(`leaves no gap on hills, ${curved ? 'curved' : 'straight'} and ${offset} m aside`, () => {
        const fields = { stretch: true, follow: 'slope', curved, offset };
        assert.equal(looseEnds(sceneOf(HILLS, BENT, fields)), 2);
        assert.equal(looseEnds(sceneOf(HILLS, BENT, { ...fields, closed: true })), 0);
      });
    }
  }

  it('fits pieces that lie along z, or have their origin at one end', () => {
    const fields = { stretch: true, follow: 'slope', turn: 90, pivot: 'start', closed: true };
    assert.equal(
      looseEnds(sceneOf(HILLS, BENT, fields), [
        [0, 0, 0],
        [0, 0, 2],
      ]),
      0,
    );
  });

  it('stands on the ground, or level with its highest node', () => {
    for (const [x, y, z] of placesOf(sceneOf(HILLS, BENT, { jitter: 0.5 })))
      assertNear(y, groundHeight(HILLS, x, z));
    const highest = Math.max(...[0, 2, 4].map((at) => groundHeight(HILLS, BENT[at], BENT[at + 1])));
    for (const [, y] of placesOf(sceneOf(HILLS, BENT, { follow: 'level' }))) assertNear(y, highest);
  });

  it('is offset to the right, with a post at each corner', () => {
    const scene = sceneOf(emptyLevel, [0, 0, 10, 0, 10, 10], { offset: 1, post: 'fencePost' });
    assert.deepEqual(placesOf(scene, 'fencePost'), [
      [0, 0, 1],
      [9, 0, 1],
      [9, 0, 10],
    ]);
  });

  it('jitters within its reach, and by its seed', () => {
    const [plain, one, two] = [{}, { jitter: 0.4 }, { jitter: 0.4, seed: 2 }].map((fields) =>
      placesOf(sceneOf(emptyLevel, STRAIGHT, fields)),
    );
    const strays = one.map(([x, , z], at) => Math.hypot(x - plain[at][0], z));
    assert.ok(Math.max(...strays) <= 0.4 && Math.max(...strays) > 0.2, String(strays));
    assert.notDeepEqual(one, two);
  });

  it('copies a gate only with its link', () => {
    const level = withOpen(rowOn(emptyLevel, [0, 0, 4, 0, 8, 0]), 'f1');
    const gatesAfterCopying = (...ids) => {
      const things = ids.map((id) => `graphNodes/${id}`);
      const { graphNodes } = duplicate(level, things, CATALOG, [0, 0, 5]).level;
      return [...graphNodes].filter(([, { open }]) => open).length;
    };
    assert.deepEqual([gatesAfterCopying('f0', 'f1'), gatesAfterCopying('f1', 'f2')], [1, 2]);
  });

  it('keeps a gate where it is when its links are reversed or split', () => {
    const level = withOpen(rowOn(emptyLevel, [0, 0, 4, 0, 8, 0, 12, 0]), 'f1');
    const expected = [1, 3, 9, 11].map((x) => [x, 0, 0]);
    const links = [
      ['f0', 'f1'],
      ['f1', 'f2'],
      ['f2', 'f3'],
    ];
    assert.deepEqual(fencesIn(level), expected);
    assert.deepEqual(fencesIn(reverseLinks(level, links)), expected);
    assert.deepEqual(fencesIn(reverseLinks(level, [links[1]])), expected);
    assert.deepEqual(fencesIn(insertNode(level, {}, links[1], 'new')), expected);
    for (const cut of [unlink(level, [links[1]]), withoutThings(level, ['graphNodes/f2'], CATALOG)])
      assert.equal(cut.graphNodes.get('f1').open, undefined);
  });

  it('is split, joined, copied and deleted through its nodes', () => {
    const level = rowOn(emptyLevel, [0, 0, 4, 0, 8, 0, 12, 0]);
    const split = unlink(level, [['f1', 'f2']]);
    const unlike = setNodeProperty(split, rowKind, ['f3'], 'spacing', () => 1);
    const nodes = [0, 1, 2, 3].map((at) => `graphNodes/f${at}`);
    const edited = [
      split,
      unlike,
      linkNodes(unlike, {}, ['f1', 'f2']),
      duplicate(level, nodes, CATALOG, [0, 0, 5]).level,
      withoutThings(level, [nodes[1]], CATALOG),
    ];
    assert.deepEqual(
      edited.map((each) => fencesIn(each).length),
      [4, 6, 6, 12, 2],
    );
  });

  it('never lets its pieces be listed, selected or stored', () => {
    const stored = withEntities(rowOn(emptyLevel, STRAIGHT, { doodad: 'pine' }), [
      ['yard', { prefab: 'pen' }],
    ]);
    const scene = resolveScene(stored, CATALOG);
    assert.deepEqual(
      outlineOf(scene.level).map(({ id }) => id),
      ['yard'],
    );
    assert.deepEqual(
      entityThings.find(scene.level, () => true),
      ['entities/yard'],
    );
    const edited = withEntities(scene.level, [
      ['f0:f1:1', { name: 'Moved' }],
      ['yard/a:b:1', undefined],
    ]);
    assertSameDoc(storeEdits(scene, edited), stored);
  });

  it('repeats doodads, which a river does not clear away', () => {
    const scene = sceneOf(riverLand(), [30, 22, 30, 42], { object: undefined, doodad: 'rock' });
    const [[, { doodads, source }]] = [...scene.doodads].filter(
      ([, cell]) => cell.doodads.size > 0,
    );
    const [batch] = DoodadBatch.allIn(scene.level, doodads);
    assert.deepEqual([batch.indices.length, source], [10, { table: 'graphNodes', id: 'f0' }]);
    assertNear(batch.transformAt(4).position, [30, groundHeight(scene.level, 30, 31), 31]);
  });

  it('repeats prefabs, with what follows the ground and the rows inside them', () => {
    const fields = { object: undefined, prefab: 'stall', postPrefab: 'pen', spacing: 10 };
    const scene = sceneOf(HILLS, [10, 10, 40, 10], fields);
    assert.deepEqual(
      placesOf(scene, 'keeper').map(([x, y, z]) => [
        x,
        Math.abs(y - groundHeight(HILLS, x, z)) < 0.001,
        z,
      ]),
      [15, 25, 35].map((x) => [x, true, 12]),
    );
    assert.equal(named(scene, 'fence').length, 6);
    assert.deepEqual(scene.entities.get('f1:post/a:b:1').source, { table: 'graphNodes', id: 'f1' });
  });

  it('stays as it is when it is made a prefab', () => {
    const before = sceneOf(HILLS, BENT, { jitter: 0.3 });
    const { level, prefab } = makePrefab(before, ['graphNodes/f0'], { name: 'field', id: 'farm' });
    const prefabs = [prefabOf('field', { graphNodes: Object.fromEntries(prefab.graphNodes) })];
    const after = resolveScene(level, { ...CATALOG, prefabs });
    assertNear(placesOf(after).flat(), placesOf(before).flat());
    assert.deepEqual(after.entities.get('farm/f0:f1:1').source, { table: 'entities', id: 'farm' });
  });

  it("builds nothing for a team's own kind of that name", () => {
    const catalog = { ...CATALOG, config: { graphKinds: { row: {} } } };
    assert.equal(resolveScene(rowOn(emptyLevel, STRAIGHT), catalog).entities.size, 0);
  });

  it('is refused by name past the limit, before anything is built', () => {
    const level = withLine(rowOn(emptyLevel, STRAIGHT), 'g', [0, 5, 1e300, 5], {
      kind: 'row',
      doodad: 'pine',
    });
    const scene = resolveScene(level, CATALOG);
    assert.equal(scene.level, level);
    assert.match(
      findPieceProblems(scene)[0].message,
      /^The row at node "g0" would make over a billion/,
    );
    const mended = resolveScene(withoutThings(level, ['graphNodes/g1'], CATALOG), CATALOG, scene);
    assert.deepEqual([mended.entities.size, findPieceProblems(mended)], [10, []]);
  });

  it('counts the rows inside its prefabs, and finds one that leads back to itself', () => {
    const rowOf = (name, prefab) =>
      prefabOf(name, {
        graphNodes: {
          a: { kind: 'row', next: ['b'], prefab },
          b: { kind: 'row', position: [200, 0, 0], prefab },
        },
      });
    const prefabs = [
      ...CATALOG.prefabs,
      rowOf('street', 'pen'),
      rowOf('town', 'street'),
      rowOf('loop', 'loop'),
    ];
    const problemWith = (prefab) =>
      findPieceProblems(
        resolveScene(rowOn(emptyLevel, STRAIGHT, { prefab }), { ...CATALOG, prefabs }),
      )[0].message;
    assert.match(problemWith('town'), /The limit is 250,000/);
    assert.match(problemWith('loop'), /^A row in the prefab "loop" .* leads back to itself/);
  });

  it('blocks the player except at a gate, and runs the script of each piece', async () => {
    const [fence] = CATALOG.definitions;
    const components = { ...fence.components, ...withScript('hello') };
    const catalog = { ...CATALOG, definitions: [{ ...fence, components }] };
    const hello = scriptOf({ go: 'beginPlay', say: 'print' }, ['go > say']);
    const level = withOpen(rowOn(emptyLevel, [-4, 0, 4, 0, 8, 0]), 'f1');
    const walkFrom = async (x) => {
      const started = withEntities(level, [['start', startAt([x, 0, 2])]]);
      const { run, game } = await play(started, { hello }, { catalog });
      assert.equal(run(1.5, { x: 0, z: -1 }).length, 4);
      return game.player.feet[2];
    };
    assert.ok((await walkFrom(0)) > 0);
    assert.ok((await walkFrom(6)) < -1);
  });

  it('starts as a fence when it is drawn, as a road starts with bridges', () => {
    const drawn = (kind) => {
      let draft;
      const context = { level: emptyLevel, catalog: CATALOG, preview: (level) => (draft = level) };
      drawNode.begin(context, { kind, id: 'n' }, { point: [0, 0, 0] });
      return draft.graphNodes.get('n');
    };
    assert.deepEqual(drawn(rowKind), {
      kind: 'row',
      object: 'fence',
      post: 'fencePost',
      stretch: true,
      follow: 'slope',
    });
    assert.deepEqual(drawn(roadKind), { kind: 'road', bridges: true });
  });

  it('is compared in words, with what that does to its pieces', () => {
    const textsOf = (before, after) =>
      describeChanges({ format: levelFormat, catalog: CATALOG, before, after }).map(
        ({ text }) => text,
      );
    const level = rowOn(emptyLevel, STRAIGHT);
    assert.deepEqual(textsOf(level, rowOn(emptyLevel, STRAIGHT, { spacing: 4 })), [
      '2 row nodes around (10, 0): spacing changed from 2 to 4, 5 fewer pieces',
    ]);
    assert.deepEqual(textsOf(level, withOpen(level, 'f0')), [
      'row node f0 left open towards f1, 10 fewer pieces',
    ]);
    const land = riverLand();
    const roads = [undefined, true].map((bridges) =>
      withLine(land, 'r', [30, 10, 30, 50], { kind: 'road', bridges }),
    );
    assert.deepEqual(textsOf(...roads), [
      '2 road nodes around (30, 30): bridges changed from false to true, 1 more bridge',
    ]);
  });
});
