import assert from 'node:assert/strict';
import { emptyCatalog } from '../../../../src/core/model/catalog/catalog';
import { diffDocs } from '../../../../src/core/records/change';
import { readRecordText } from '../../../../src/core/records/validate';
import { decodeChange } from '../../../../src/core/records/wire';
import { keepingComments } from '../../../../src/core/review/merge/rename';
import { renamesChosen, resolveConflicts } from '../../../../src/core/review/merge/resolve';
import { worldTransform } from '../../../../src/core/scene/entities/placement';
import { cleanly, conflictsIn, decided, file, merged } from '../../../support/review/texts';

const entities = (records) => file({ entities: records });
const nodes = (records) => file({ graphNodes: records });
const script = (content) => file(content);

describe('merging renamed ids', () => {
  const boss = { name: 'Boss', position: [1, 0, 1] };
  const base = entities({ k3v0: boss });

  it('takes the other side’s edit, new references and comments along', () => {
    const theirs = entities({ k3v0: { ...boss, tags: ['big'] }, hat: { parent: 'k3v0' } })
      .replace('"k3v0":', '/* Above */ "k3v0":')
      .replace('"tags"', '/* Inside */ "tags"');
    const { json, text } = cleanly(base, entities({ boss }), theirs);
    assert.deepEqual(json.entities, { boss: { ...boss, tags: ['big'] }, hat: { parent: 'boss' } });
    assert.match(text, /Above \*\/\s+"boss":[^}]*Inside \*\/\s+"tags"/);
  });

  it('recognises one that was also moved, but not a new one that the editor made', () => {
    const moved = { ...boss, position: [5, 0, 5] };
    const tagged = entities({ k3v0: { ...boss, tags: ['big'] } });
    assert.deepEqual(cleanly(base, entities({ boss: moved }), tagged).json.entities, {
      boss: { ...moved, tags: ['big'] },
    });
    assert.equal(conflictsIn(base, entities({ '7hq2m0c9x2ka': moved }), tagged)[0][1], 'deleted');
  });

  it('reports two renames, whose choice the comments and other conflicts follow', () => {
    const version = (id, position) =>
      entities({ [id]: { ...boss, position }, hat: { parent: id } }).replace(
        `"${id}":`,
        `/* Mine */ "${id}":`,
      );
    const sides = [
      version('k3v0', [1, 0, 1]),
      version('boss', [2, 0, 1]),
      version('ogre', [3, 0, 1]),
    ];
    assert.deepEqual(conflictsIn(...sides), [
      ['Boss: id, which was "k3v0"', 'renamed to "boss"', 'renamed to "ogre"'],
      ['Boss: position', '(2, 0, 1)', '(3, 0, 1)'],
    ]);
    const { json, text } = decided(sides, 'theirs');
    assert.deepEqual(json.entities, {
      hat: { parent: 'ogre' },
      ogre: { ...boss, position: [3, 0, 1] },
    });
    assert.match(text, /Mine \*\/\s+"ogre"/);
  });

  it('keeps the comments when the editor takes their id', () => {
    const version = (id) => entities({ [id]: boss }).replace(`"${id}":`, `/* Mine */ "${id}":`);
    const { kind, doc, text } = merged(version('k3v0'), version('boss'), version('ogre'));
    const ids = doc.conflicts.sorted().map(([id]) => id);
    const change = diffDocs('', doc, resolveConflicts(kind, doc, ids, 'theirs'));
    const sent = JSON.stringify(keepingComments(change, renamesChosen(doc, ids, 'theirs')));
    const records = readRecordText(kind.format, text);
    records.apply(decodeChange(kind.format, sent));
    assert.match(records.text, /Mine \*\/\s+"ogre"/);
  });

  it('reports a rename against a deletion', () => {
    assert.deepEqual(conflictsIn(base, entities({}), entities({ boss })), [
      ['Boss', 'deleted', 'id changed from "k3v0" to "boss"'],
    ]);
  });

  it('follows a renamed component, and reports two renames', () => {
    const having = (id, fields?) =>
      entities({ e: { components: { [id]: { type: 'light', ...fields } } } });
    const { json } = cleanly(having('a'), having('lamp'), having('a', { range: 9 }));
    assert.deepEqual(json, JSON.parse(having('lamp', { range: 9 })));
    const sides = ['a', 'lamp', 'torch'].map((id) => having(id));
    assert.deepEqual(decided(sides, 'theirs').json, JSON.parse(sides[2]));
  });

  it('keeps once an instance that both sides placed alike', () => {
    const placed = (id) => entities({ [id]: { object: 'pine', position: [3, 0, 3] } });
    const { json } = cleanly(entities({}), placed('7hq2m0c9x2ka'), placed('2hq2m0c9x2ka'));
    assert.deepEqual(Object.keys(json.entities), ['2hq2m0c9x2ka']);
  });

  it('follows a variable that is in use, and does not take any two bare ones for the same', () => {
    const get = (variable) => ({ type: 'getVariable', values: { variable } });
    const version = (name, records) =>
      script({ variables: { [name]: { type: 'boolean' } }, nodes: records });
    const { json } = cleanly(
      version('open', { a: get('open') }),
      version('isOpen', { a: get('isOpen') }),
      version('open', { a: get('open'), b: get('open') }),
    );
    assert.deepEqual(json.nodes.b, get('isOpen'));
    assert.equal(
      conflictsIn(version('open', {}), version('lit', {}), version('open', { b: get('open') }))
        .length,
      1,
    );
  });
});

describe('merging a regrouping', () => {
  const camp = { position: [10, 0, 10], rotation: [0, 90, 0] };
  const base = entities({ camp, flag: { parent: 'camp' } });
  const moved = entities({ camp, flag: { parent: 'camp', position: [20, 0, 0] } });
  const grouped = (position) =>
    entities({
      camp,
      g: { parent: 'camp', position, rotation: [0, -90, 0] },
      flag: { parent: 'g', rotation: [0, 90, 0] },
    });

  it('leaves an entity in its new group, where the other side moved it', () => {
    const { doc, json } = cleanly(base, grouped([0, 0, 0]), moved);
    assert.equal(json.entities.flag.parent, 'g');
    assert.deepEqual(worldTransform(doc, 'flag').position.map(Math.round), [10, 0, -10]);
  });

  it('reports it if the group was moved too', () => {
    assert.deepEqual(conflictsIn(base, grouped([1, 0, 0]), moved), [
      [
        'flag: parent, position and rotation',
        'flag: under g, position (0, 0, 0), rotation (0, 90, 0)',
        'flag: under camp, position (20, 0, 0), rotation (0, 0, 0)',
      ],
    ]);
  });

  it('reports a component that was given a parent and moved', () => {
    const version = (lamp) =>
      entities({
        e: {
          components: {
            post: { type: 'mesh', position: [0, 2, 0] },
            lamp: { type: 'light', ...lamp },
          },
        },
      });
    const sides = [version({}), version({ parent: 'post' }), version({ position: [1, 0, 0] })];
    assert.deepEqual(decided(sides, 'theirs').json, JSON.parse(sides[2]));
    assert.deepEqual(decided(sides, 'ours').json, JSON.parse(sides[1]));
  });
});

describe('merging graphs', () => {
  const wall = (x, next?, fields?) => ({ kind: 'wall', position: [x, 0, 1], next, ...fields });
  const base = nodes({ a: wall(0, ['b']), b: wall(30) });
  const split = (id, x) => nodes({ a: wall(0, [id]), [id]: wall(x, ['b']), b: wall(30) });
  const high = (height) =>
    nodes({ a: wall(0, ['b'], { height }), b: wall(30, undefined, { height }) });

  function assertEitherOr(...sides) {
    assert.equal(conflictsIn(...sides).length, 1);
    assert.deepEqual(decided(sides, 'ours').json, JSON.parse(sides[1]));
    assert.deepEqual(decided(sides, 'theirs').json, JSON.parse(sides[2]));
  }

  it('reports a link that was split twice, or split and cut, or split and reversed', () => {
    assertEitherOr(base, split('o', 10), split('t', 20));
    assertEitherOr(base, split('o', 10), nodes({ a: wall(0), b: wall(30) }));
    assertEitherOr(base, nodes({ a: wall(0), b: wall(30, ['a']) }), split('t', 20));
    assert.deepEqual(conflictsIn(base, split('o', 10), split('t', 20)), [
      [
        'The wall link from a to b was changed two ways',
        'wall node a: linked to o; wall node o; no wall node t',
        'wall node a: linked to t; no wall node o; wall node t',
      ],
    ]);
  });

  it('reports a gate on a link that the other side split or reversed', () => {
    const row = (x, next?, open?) => wall(x, next, { kind: 'row', open });
    const [fence, opened] = [undefined, ['b']].map((open) =>
      nodes({ a: row(0, ['b'], open), b: row(30) }),
    );
    for (const other of [
      nodes({ a: row(0, ['t']), t: row(20, ['b']), b: row(30) }),
      nodes({ a: row(0), b: row(30, ['a']) }),
    ]) {
      const sides = [fence, opened, other];
      assert.equal(conflictsIn(...sides).length, 1);
      assert.deepEqual(decided(sides, 'ours').json.graphNodes.a, JSON.parse(opened).graphNodes.a);
      assert.deepEqual(decided(sides, 'theirs').json, JSON.parse(other));
    }
  });

  it('gives a new node the height that the other side gave the wall', () => {
    const { json } = cleanly(base, high(8), split('t', 20));
    assert.deepEqual(
      Object.values(json.graphNodes).map(({ height }) => height),
      [8, 8, 8],
    );
  });

  it('makes one conflict of two heights', () => {
    assertEitherOr(base, high(8), high(5));
    assert.deepEqual(conflictsIn(base, high(8), high(5)), [
      ['wall node a and all linked to it: height', '8', '5'],
    ]);
  });

  it('reports a wall that one side raised and the other joined to a low one', () => {
    const version = (height, next?) => nodes({ a: wall(0, next, { height }), b: wall(30) });
    const sides = [version(undefined), version(8), version(undefined, ['b'])];
    assert.deepEqual(conflictsIn(...sides)[0].slice(1), ['8', '3']);
    assert.deepEqual(decided(sides, 'ours').json, JSON.parse(high(8)));
  });

  it('keeps a property of a team’s own kind of graph whole too', () => {
    const config = {
      graphKinds: {
        rail: { variables: { gauge: { type: 'number', default: 1 } }, graphWide: ['gauge'] },
      },
    };
    const rail = (text) => text.replaceAll('wall', 'rail').replaceAll('height', 'gauge');
    const { json } = cleanly(...[base, high(8), split('t', 20)].map(rail), {
      ...emptyCatalog,
      config,
    });
    assert.equal(json.graphNodes.t.gauge, 8);
  });
});

describe('an error that neither side had', () => {
  const wire = (output) => ({ from: 's', output, to: 'p', input: 'in' });
  const version = (sequence, wires?) =>
    script({ nodes: { s: { type: 'sequence', ...sequence }, p: { type: 'print' } }, wires });
  const four = { values: { count: 4 } };

  it('is one conflict, between only the changes that cause it', () => {
    const position = [80, 0];
    const wires = { v: wire('then2'), w: wire('then3'), x: wire('then0') };
    const sides = [version(four), version({ position }), version(four, wires)];
    assert.equal(conflictsIn(...sides).length, 1);
    assert.equal(conflictsIn(sides[0], sides[2], sides[1]).length, 1);
    assert.match(conflictsIn(...sides)[0][0], /Sequence has no output "then2"/);
    assert.deepEqual(
      decided(sides, 'ours').json,
      JSON.parse(version({ position }, { x: wires.x })),
    );
    assert.deepEqual(
      decided(sides, 'theirs').json,
      JSON.parse(version({ position, ...four }, wires)),
    );
  });

  it('is not one that a side already had', () => {
    const broken = { w: wire('then9') };
    cleanly(version(four), version(four, broken), version({ ...four, position: [8, 8] }));
  });

  it('is found in a large level', () => {
    const others = Array.from({ length: 300 }, (_, i) => [
      `n${i}`,
      { kind: 'patrol', position: [i, 0, 9] },
    ]);
    const version = (kind, next?) =>
      nodes({ ...Object.fromEntries(others), a: { kind: 'wall', next }, b: { kind } });
    const [[title]] = conflictsIn(version('wall'), version('road'), version('wall', ['b']));
    assert.equal(title, 'With both changes: This links a wall node to a road node');
  });
});
