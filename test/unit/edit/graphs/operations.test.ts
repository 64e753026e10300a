import assert from 'node:assert/strict';
import fc from 'fast-check';
import { hintsOn } from '../../../../src/core/edit/graphs/hints';
import { drawNode } from '../../../../src/core/edit/graphs/drawTool';
import { graphAround, graphsOf, withNodes } from '../../../../src/core/scene/graphs/graphs';
import { graphKinds, roadKind, wallKind, waterKind } from '../../../../src/core/model/graphs/kinds';
import { setNodeProperty } from '../../../../src/core/edit/fields/nodeProperties';
import { insertNode, linkNodes } from '../../../../src/core/edit/graphs/operations';
import {
  closeSelected,
  linkSelected,
  reverseSelected,
  unlinkSelected,
} from '../../../../src/core/edit/graphs/selectionEdits';
import { emptyLevel } from '../../../../src/core/model/level/level';
import { deleteThings } from '../../../../src/core/edit/things/things';
import { emptyCatalog } from '../../../../src/core/model/catalog/catalog';
import { applyChange } from '../../../../src/core/records/change';
import { folderWith, hillfort } from '../../../support/files';
import { withChain } from '../../../support/graphLevels';
import { flatLevel, HeadlessEditor, levelOf } from '../../../support/headlessEditor';

const LINE = [
  [0, 0],
  [10, 0],
  [10, 10],
];
const linksOf = (level) =>
  graphsOf(level).flatMap(({ links }) => links.map((link) => link.join('>')));
const edited = (level, edit, ...ids) => applyChange(level, edit(level, {}, ids).change);
const without = (level, thing, catalog = emptyCatalog) =>
  applyChange(level, deleteThings(level, [thing], catalog));

describe('graph operations', () => {
  it('splits a five-armed star into five graphs in `hillfort info`, and undo makes one again', () => {
    const arms = ['a', 'b', 'c', 'd', 'e'];
    const star = arms.reduce(
      (level, arm) => withChain(level, arm, LINE, { kind: 'patrol' }),
      withNodes(emptyLevel, [['hub', { kind: 'patrol', next: arms.map((arm) => `${arm}0`) }]]),
    );
    const editor = new HeadlessEditor(star);
    const original = editor.text;
    const sizes = () => {
      const folder = folderWith({ 'star.level.json': editor.text });
      const { graphs } = JSON.parse(hillfort(folder, 'info', 'star.level.json', '--json').stdout);
      return graphs.map(({ nodes, links }) => `${nodes.length} nodes, ${links} links`);
    };
    editor.commit(deleteThings(editor.level, ['graphNodes/hub'], emptyCatalog));
    assert.deepEqual(sizes(), new Array(5).fill('3 nodes, 2 links'));
    editor.undo();
    assert.deepEqual(sizes(), ['16 nodes, 15 links']);
    assert.equal(editor.text, original);
  });

  it("links two graphs into one with the source's properties, and undoes exactly", () => {
    const low = withChain(emptyLevel, 'a', LINE, { kind: 'wall', thickness: 2 });
    const editor = new HeadlessEditor(withChain(low, 'b', LINE, { kind: 'wall', height: 7 }));
    const original = editor.text;
    editor.edit((level) => linkNodes(level, {}, ['b2', 'a0']));
    assert.equal(graphsOf(editor.level).length, 1);
    for (const [, { height, thickness }] of editor.level.graphNodes)
      assert.deepEqual([height, thickness], [7, undefined]);
    editor.undo();
    assert.equal(editor.text, original);
  });

  it('refuses a link with the reason', () => {
    const level = withChain(withChain(emptyLevel, 'w', LINE, { kind: 'wall' }), 'p', LINE, {});
    assert.throws(
      () => edited(level, linkSelected, 'p0', 'w0'),
      /patrol node cannot be linked to a wall/,
    );
    assert.throws(() => edited(level, linkSelected, 'p1', 'p0'), /linked already/);
    assert.throws(() => edited(level, linkSelected, 'p1'), /two or more/);
    assert.throws(() => linkNodes(level, {}, ['p0', 'p0']), /itself/);
  });

  it('closes, reverses and unlinks', () => {
    const loop = edited(withChain(emptyLevel, 'p', LINE, {}), closeSelected, 'p1');
    assert.deepEqual(linksOf(loop), ['p0>p1', 'p1>p2', 'p2>p0']);
    assert.deepEqual(linksOf(edited(loop, reverseSelected, 'p1')), ['p0>p2', 'p1>p0', 'p2>p1']);
    assert.deepEqual(linksOf(edited(loop, reverseSelected, 'p1', 'p0')), [
      'p1>p2',
      'p1>p0',
      'p2>p0',
    ]);
    assert.deepEqual(linksOf(edited(loop, unlinkSelected, 'p1')), ['p2>p0']);
    assert.throws(() => edited(loop, closeSelected, 'p0'), /two ends/);
  });

  it('inserts a node whose width lies between those of its neighbours', () => {
    const road = withChain(emptyLevel, 'r', LINE.slice(0, 2), { kind: 'road', layer: 'dirt' });
    const widened = setNodeProperty(road, roadKind, ['r1'], 'width', () => 12);
    const level = insertNode(widened, {}, ['r0', 'r1'], 'm', [2.5, 0]);
    assert.deepEqual(linksOf(level), ['m>r1', 'r0>m']);
    assert.deepEqual(level.graphNodes.get('m'), {
      kind: 'road',
      position: [2.5, 0, 0],
      layer: 'dirt',
      width: 6,
      next: ['r1'],
    });
  });

  it('writes a graph-wide property to every node, and leaves a default out', () => {
    const wall = withChain(emptyLevel, 'w', LINE, { kind: 'wall' });
    const heights = (level) => level.graphNodes.sorted().map(([, { height }]) => height);
    const tall = setNodeProperty(wall, wallKind, ['w2'], 'height', () => 5);
    assert.deepEqual(heights(tall), [5, 5, 5]);
    const usual = setNodeProperty(tall, wallKind, ['w1'], 'height', () => 3);
    assert.deepEqual(heights(usual), [undefined, undefined, undefined]);
  });

  it('moves a reference to a deleted node on to a neighbour', () => {
    const guarded = levelOf({
      entities: { guard: { components: { walk: { type: 'patrol', start: 'p0' } } } },
    });
    const level = without(withChain(guarded, 'p', LINE, {}), 'graphNodes/p0');
    const startOf = ({ entities }) => entities.get('guard').components.walk.start;
    assert.equal(startOf(level), 'p1');
    const deleting = (...ids) => {
      const whole = withChain(guarded, 'p', LINE, {});
      return applyChange(
        whole,
        deleteThings(
          whole,
          ids.map((id) => `graphNodes/${id}`),
          emptyCatalog,
        ),
      );
    };
    assert.equal(startOf(deleting('p0', 'p1')), 'p2');
    assert.equal(startOf(deleting('p0', 'p1', 'p2')), undefined);
  });

  it("gives a team's own kind its graph-wide variables and references", () => {
    const variables = {
      faction: { type: 'string' },
      owner: { type: 'entity' },
      next: { type: 'number' },
    };
    const config = { graphKinds: { border: { variables, graphWide: ['faction'] }, wall: {} } };
    const kind = graphKinds(config).get('border');
    assert.deepEqual(Object.keys(kind.fields.properties), ['faction', 'owner']);
    assert.equal(graphKinds(config).get('wall'), wallKind);

    let level = withChain(levelOf({ entities: { king: {} } }), 'b', LINE, { kind: 'border' });
    level = setNodeProperty(level, kind, ['b1'], 'faction', () => 'red');
    level = setNodeProperty(level, kind, ['b1'], 'owner', () => 'king');
    assert.deepEqual(
      [level.graphNodes.get('b0').faction, level.graphNodes.get('b0').owner],
      ['red', undefined],
    );
    const { graphNodes } = without(level, 'entities/king', { ...emptyCatalog, config });
    assert.equal(graphNodes.get('b1').owner, undefined);
  });

  it('draws a pond that holds water at once, one undo step a node', () => {
    const editor = new HeadlessEditor(flatLevel());
    for (const [index, [x, z]] of LINE.entries()) {
      const options = {
        kind: waterKind,
        id: `n${index}`,
        from: index > 0 ? `n${index - 1}` : undefined,
      };
      const gesture = editor.begin(drawNode, options, { point: [30, 0, 30], time: 0 });
      gesture.update({ point: [x, 0, z], time: 1 });
      gesture.end();
    }
    const hints = (level) => hintsOn(level, graphsOf(level)[0]);
    assert.equal(editor.undoStack.length, 3);
    assert.deepEqual(editor.level.graphNodes.get('n2').position, [10, 0, 10]);
    assert.match(hints(editor.level), /Close the loop/);
    const pond = edited(editor.level, closeSelected, 'n0');
    assert.equal(hints(pond), undefined);
    assert.match(
      hints(setNodeProperty(pond, waterKind, ['n0'], 'level', () => 4)),
      /stands 4.00 m/,
    );
    assert.match(
      hints(setNodeProperty(pond, waterKind, ['n0'], 'level', () => -1)),
      /under the ground/,
    );
  });

  it('finds the same graphs after any edits as a fresh search does', () => {
    const id = fc.constantFrom('9', '10', '__proto__', 'constructor', 'a', 'b', 'c');
    const node = fc.option(
      fc.record({ kind: fc.constantFrom('wall', 'road'), next: fc.array(id, { maxLength: 2 }) }),
      { nil: undefined },
    );
    fc.assert(
      fc.property(fc.array(fc.tuple(id, node), { minLength: 10, maxLength: 30 }), (edits) => {
        let level = emptyLevel;
        for (const edit of edits) {
          level = withNodes(level, [edit]);
          const fresh = level.graphNodes
            .sorted()
            .map(([id]) => [id, graphAround(level.graphNodes, id)])
            .filter(([id, { nodes }]) => nodes[0] === id);
          assert.deepEqual(
            graphsOf(level),
            fresh.map(([, graph]) => graph),
          );
        }
      }),
      { seed: 3, numRuns: 60 },
    );
  });
});
