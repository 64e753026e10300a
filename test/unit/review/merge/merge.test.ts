import assert from 'node:assert/strict';
import { countDoodads } from '../../../../src/core/scene/doodads/doodads';
import { worldTransform } from '../../../../src/core/scene/entities/placement';
import { withRootRecord } from '../../../../src/core/model/level/level';
import { describeConflicts } from '../../../../src/core/review/diff/describeConflicts';
import { mergeDocs } from '../../../../src/core/review/merge/mergeDocs';
import { resolveConflicts } from '../../../../src/core/review/merge/resolve';
import { scriptFormat } from '../../../../src/core/model/nodes/nodeDoc';
import { emptyCatalog } from '../../../../src/core/model/catalog/catalog';
import { readRecordText } from '../../../../src/core/records/validate';
import { writeDocument } from '../../../../src/core/records/writeDocument';
import { scriptNodes } from '../../../../src/core/model/scripts/registry';
import { layerChannel, readSamples } from '../../../../src/core/model/heightfield/channel';
import { readHeights } from '../../../../src/core/model/heightfield/heights';
import { withTerrain } from '../../../../src/core/edit/terrain/addTerrain';
import { assertSameDoc } from '../../../support/headlessEditor';
import {
  camp,
  doodad,
  fell,
  inTurn,
  levelKind,
  link,
  paint,
  plant,
  raise,
  remove,
  setEntity,
  setRecord,
  square,
  textOf,
} from '../../../support/review/levels';
import { builtInRegistry } from '../../../../src/core/base/registry';

/** The result has been through its text, as it is when someone comes to resolve it. */
function merge(ours, theirs, base = camp(), kind = levelKind) {
  const merged = mergeDocs(kind, { base, ours: ours(base), theirs: theirs(base) });
  return readRecordText(kind.format, writeDocument(kind.format, merged)).assertSound().doc;
}

const choose = (doc, choice, kind = levelKind) =>
  resolveConflicts(
    kind,
    doc,
    doc.conflicts.sorted().map(([id]) => id),
    choice,
  );

const wording = (doc) =>
  describeConflicts(levelKind, doc).map(({ title, ours, theirs }) => [title, ours, theirs]);

function assertMerges(a, b, expected = inTurn(a, b), base = camp()) {
  assertSameDoc(merge(a, b, base), expected(base));
  assertSameDoc(merge(b, a, base), expected(base));
}

/** In either order there is a conflict, and choosing a side gives just what that side had. */
function assertEitherOr(a, b, base = camp(), kind = levelKind) {
  for (const [ours, theirs] of [
    [a, b],
    [b, a],
  ]) {
    const merged = merge(ours, theirs, base, kind);
    assert.ok(merged.conflicts.size > 0);
    assertSameDoc(choose(merged, 'ours', kind), ours(base));
    assertSameDoc(choose(merged, 'theirs', kind), theirs(base));
  }
}

describe('merging independent edits', () => {
  it('merges different fields of a record, down to those of a component', () => {
    const lock = (fields) => setEntity('gate', { components: { lock: fields } });
    assertMerges(setEntity('gate', { name: 'Gate' }), setEntity('gate', { position: [1, 2, 3] }));
    assertMerges(
      lock({ key: 'brass' }),
      lock({ locked: true }),
      lock({ key: 'brass', locked: true }),
    );
  });

  it('keeps a new component when the other side removes the last old one', () => {
    const having = (components) => setEntity('gate', { components });
    const [a, b] = [{ type: 'health' }, { type: 'light' }];
    assertMerges(having({}), having({ a, b }), having({ b }), having({ a })(camp()));
  });

  it('merges settings that neither side had before', () => {
    const settings = (record) => (level) => withRootRecord(level, 'settings', record);
    assertMerges(
      settings({ name: 'A' }),
      settings({ duration: 9 }),
      settings({ name: 'A', duration: 9 }),
    );
  });

  it('merges different samples of a chunk, and doodads in one place', () => {
    assertMerges(raise(square(2, 2, 4), 3), raise(square(6, 2, 4), -1));
    assertMerges(inTurn(plant(doodad(51, 9)), fell(50)), plant(doodad(51, 9, { kind: 'oak' })));
    assertMerges(
      plant(doodad(1, 1)),
      inTurn(plant(doodad(1, 1)), fell(54)),
      inTurn(plant(doodad(1, 1)), fell(54)),
    );
  });

  it('merges links that are added to one node, or removed from it', () => {
    assertMerges(link('p1', 'p3'), link('p1', 'p4'));
    assertMerges(link('p1', 'p3'), remove('graphNodes/p2'));
  });

  it('lets a deletion pass a default that was only spelled out', () => {
    const spelled = (level) =>
      setRecord('entities', 'well', { ...level.entities.get('well'), scale: [1, 1, 1] })(level);
    assertMerges(spelled, remove('entities/well'));
  });

  it('takes any id as an id', () => {
    assertMerges(setEntity('__proto__', { name: 'A' }), setEntity('constructor', { name: 'B' }));
  });
});

describe('conflicts', () => {
  it('keeps both values of a field, and merges the rest of the record', () => {
    const merged = merge(
      setEntity('gate', { name: 'A' }),
      setEntity('gate', { name: 'B', tags: ['x'] }),
    );
    assert.deepEqual(merged.conflicts.sorted()[0][1], {
      ...{ table: 'entities', id: 'gate', path: ['name'] },
      ...{ base: 'North gate', ours: 'A', theirs: 'B' },
    });
    assert.deepEqual(merged.entities.get('gate').tags, ['x']);
    assert.deepEqual(wording(merged), [['A: name', '"A"', '"B"']]);
    assert.equal(choose(merged, 'theirs').entities.get('gate').name, 'B');
  });

  it('does not blend two things that were given one id', () => {
    assertEitherOr(setEntity('new', { name: 'A' }), setEntity('new', { position: [1, 0, 0] }));
  });

  it('brings back the links and the family of what one side edited and the other deleted', () => {
    assertEitherOr(remove('graphNodes/p2'), setRecord('graphNodes', 'p2', { kind: 'patrol' }));
    assertEitherOr(remove('entities/camp'), setEntity('camp', { name: 'Base' }));
    assertEitherOr(remove('entities/camp'), setEntity('tent', { name: 'Hut' }));
    assert.deepEqual(
      wording(merge(remove('entities/well'), setEntity('well', { position: [43, 0, 34] }))),
      [['Well', 'deleted', 'moved 5 m']],
    );
  });

  it('keeps the parent of a child that is kept', () => {
    const merged = merge(remove('entities/camp'), setEntity('tent', { name: 'Hut' }));
    const [id] = merged.conflicts.sorted().find(([, conflict]) => conflict.id === 'tent');
    assertSameDoc(
      resolveConflicts(levelKind, merged, [id], 'theirs'),
      setEntity('tent', { name: 'Hut' })(camp()),
    );
  });

  it('reports a new reference to something deleted', () => {
    assertEitherOr(remove('graphNodes/p4'), link('p3', 'p4'));
    const merged = merge(
      remove('entities/camp'),
      setEntity('flag', { parent: 'camp', position: [1, 0, 0] }),
    );
    assert.deepEqual(wording(merged), [['Camp', 'deleted', 'kept, and newly used']]);
    assert.deepEqual(choose(merged, 'ours').entities.get('flag'), { position: [11, 0, 10] });
  });

  it('reports paint on a deleted layer', () => {
    const base = paint(square(40, 40, 4), 90)(camp());
    const removeLayer = (level) => ({
      ...setRecord('layers', 'sand', undefined)(level),
      layerWeights: levelKind.format.empty.layerWeights,
    });
    assertEitherOr(removeLayer, paint(square(3, 3, 4), 200), base);
  });

  it('takes paint along to a renamed layer', () => {
    const renamed = (level) =>
      readRecordText(levelKind.format, textOf(level).replaceAll('"sand', '"dune')).doc;
    const stroke = paint(square(3, 3, 4), 200);
    assertMerges(renamed, stroke, inTurn(stroke, renamed));
  });

  it('reports a cycle of parents, and never holds one', () => {
    const [a, b] = [
      setEntity('gate', { parent: 'well', position: [-10, 0, -10] }),
      setEntity('well', { parent: 'gate' }),
    ];
    assertEitherOr(a, b);
    assert.equal(merge(a, b).entities.get('well').parent, undefined);
  });

  it('reports a component whose new parent was removed', () => {
    const having = (components) => setEntity('gate', { components });
    const post = { type: 'mesh' };
    assertEitherOr(
      having({}),
      having({ post, lamp: { type: 'light', parent: 'post' } }),
      having({ post })(camp()),
    );
  });

  it('never reads a position against the other side’s parent', () => {
    const merged = merge(
      setEntity('tent', { parent: undefined, position: [12, 0, 10] }),
      setEntity('tent', { position: [5, 0, 0] }),
    );
    assert.deepEqual(worldTransform(choose(merged, 'theirs'), 'tent').position, [15, 0, 10]);
  });

  it('offers ours, theirs or both for the same ground, as one decision over several chunks', () => {
    const merged = merge(raise(square(28, 28, 8), 4), raise(square(30, 30, 8), 1));
    const heights = (level) => [28, 31, 37].map((at) => readHeights(level, square(at, at, 1))[0]);
    assert.equal(merged.conflicts.size, 4);
    assert.deepEqual(wording(merged), [
      [
        'ground around (33, 33)',
        'raised by up to 4 m over 36 m²',
        'raised by up to 1 m over 36 m²',
      ],
    ]);
    assert.deepEqual(heights(choose(merged, 'ours')), [4, 4, 1]);
    assert.deepEqual(heights(choose(merged, 'theirs')), [4, 1, 1]);
    assert.deepEqual(heights(choose(merged, 'both')), [4, 5, 1]);
  });

  it('stops adding up paint at full strength', () => {
    const both = choose(merge(paint(square(1, 1, 1), 200), paint(square(1, 1, 1), 100)), 'both');
    assert.deepEqual([...readSamples(both, layerChannel('sand'), square(1, 1, 1))], [255]);
  });

  it('reports a resize against a sculpt, but not against a move', () => {
    const resize = (level) => ({
      ...withTerrain(level, { width: 97, depth: 97 }),
      doodads: level.doodads,
    });
    assertEitherOr(resize, raise(square(3, 3, 4), 2));
    assertMerges(resize, setEntity('gate', { position: [1, 0, 1] }));
  });

  it('reports a doodad that was moved two ways, or moved and erased', () => {
    const move = (x) => inTurn(fell(50), plant(doodad(x, 8, { yaw: 40 })));
    assertEitherOr(move(45), move(20));
    assertEitherOr(move(45), fell(50));
    assert.equal(countDoodads(merge(move(45), move(20))).get('pine'), 2);
  });

  it('keeps an older conflict beside a new one on the same field', () => {
    const named = (name) => setEntity('gate', { name });
    assert.equal(merge(named('C'), named('D'), merge(named('A'), named('B'))).conflicts.size, 2);
  });

  it('names a damaged conflict, which can still be settled for ours', () => {
    const level = setRecord('conflicts', 'c', { table: 'heights', id: '0_0', theirs: 'AAAA' })(
      camp(),
    );
    assert.match(wording(level)[0][2], /damaged/);
    assert.throws(() => choose(level, 'theirs'), { name: 'InputError' });
    assertSameDoc(choose(level, 'ours'), camp());
  });
});

describe('merging scripts', () => {
  const kind = { format: scriptFormat, catalog: emptyCatalog };
  const wire = (to) => ({ from: 'a', output: 'then', to, input: 'in' });
  const base = inTurn(
    ...['a', 'b', 'c', 'd'].map((id) => setRecord('nodes', id, { type: 'log' })),
    setRecord('wires', 'w', wire('b')),
    setRecord('variables', 'open', { type: 'boolean' }),
  )(scriptFormat.empty);

  it('reports one pin wired two ways', () => {
    assertEitherOr(
      setRecord('wires', 'w', wire('c')),
      setRecord('wires', 'w', wire('d')),
      base,
      kind,
    );
  });

  it('brings a node back with its wires', () => {
    const removeB = inTurn(setRecord('nodes', 'b', undefined), setRecord('wires', 'w', undefined));
    assertEitherOr(
      removeB,
      setRecord('nodes', 'b', { type: 'log', values: { text: 'Hi' } }),
      base,
      kind,
    );
  });

  it('reports a new use of a deleted variable', () => {
    const { type } = [...scriptNodes(builtInRegistry).values()].find(
      ({ settings }) => settings?.properties.variable,
    );
    const use = setRecord('nodes', 'e', { type, values: { variable: 'open' } });
    const merged = merge(setRecord('variables', 'open', undefined), use, base, kind);
    assert.deepEqual(
      merged.conflicts.sorted().map(([, { table }]) => table),
      ['variables'],
    );
  });
});
