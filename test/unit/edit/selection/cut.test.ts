import assert from 'node:assert/strict';
import fc from 'fast-check';
import { cut, paste, readClip } from '../../../../src/core/edit/selection/clip';
import { THING_TABLES, thingsOf } from '../../../../src/core/edit/selection/selection';
import { thingTransform, withoutThings } from '../../../../src/core/edit/things/things';
import { withEntities } from '../../../../src/core/model/level/entities';
import { emptyLevel } from '../../../../src/core/model/level/level';
import { withNodes } from '../../../../src/core/scene/graphs/graphs';
import { assertSameDoc, HeadlessEditor } from '../../../support/headlessEditor';
import { camp, catalog } from './camp';

const GATE = 'entities/constructor';
const edited = (level, id, change) =>
  withEntities(level, [[id, { ...level.entities.get(id), ...change }]]);
const level = withEntities(edited(camp(), 'camp', { rotation: [10, 33, 0] }), [
  ['bolt', { name: 'Gate', parent: 'constructor', position: [0.1, 1, 0], rotation: [0, 0, 20] }],
]);
const pasted = (into, text, at) => paste(into, readClip(text), catalog, at);
const linkOf = (within) => within.entities.get('lever').components.link.to;

describe('cut and paste', () => {
  it('in place leaves the text as it was, whatever is cut and whatever is locked', () => {
    const all = THING_TABLES.flatMap((table) => thingsOf(level, table));
    fc.assert(
      fc.property(fc.subarray(all, { minLength: 1 }), fc.boolean(), (things, locks) => {
        const editor = new HeadlessEditor(level, { catalog });
        const original = editor.text;
        const locked = new Set(locks && !things.includes('entities/bolt') ? ['entities/bolt'] : []);
        const { level: rest, text } = cut(editor.level, things, catalog, locked);
        editor.edit(() => rest);
        assert.notEqual(editor.text, original);
        editor.edit((now) => pasted(now, text).level);
        assert.equal(editor.text, original);
      }),
      { seed: 16, numRuns: 150 },
    );
  });

  it('elsewhere keeps the id and what refers to it, and leaves the parent', () => {
    const { level: rest, text } = cut(level, [GATE], catalog);
    assert.equal(linkOf(rest), undefined);
    const { level: after, things } = pasted(rest, text, [20, 10, 20]);
    assert.deepEqual(things, [GATE]);
    assert.equal(linkOf(after), 'constructor');
    assert.equal(after.entities.get('constructor').parent, undefined);
  });

  it('makes a copy the second time, or after undo', () => {
    const { level: rest, text } = cut(level, [GATE], catalog);
    for (const into of [pasted(rest, text).level, level]) {
      const { level: after, things } = pasted(into, text);
      assert.notDeepEqual(things, [GATE]);
      assert.equal(after.entities.size, level.entities.size + 2);
      assert.equal(linkOf(after), 'constructor');
    }
  });

  it('keeps what was edited in between', () => {
    const { level: rest, text } = cut(level, [GATE], catalog);
    const after = (change) => pasted(edited(rest, 'lever', change), text).level;
    const renamed = after({ name: 'Switch' });
    assert.deepEqual(
      [renamed.entities.get('lever').name, linkOf(renamed)],
      ['Switch', 'constructor'],
    );
    assert.equal(linkOf(after({ components: { link: { type: 'Link', to: 'guard' } } })), 'guard');
    const other = { life: { type: 'health' } };
    assert.deepEqual(after({ components: other }).entities.get('lever').components, other);
    const without = withoutThings(rest, ['entities/lever'], catalog);
    assert.ok(!pasted(without, text).level.entities.has('lever'));
  });

  it('stays in place under a parent that has moved, and free of one that has gone', () => {
    const { level: rest, text } = cut(level, [GATE], catalog);
    const moved = pasted(edited(rest, 'camp', { position: [1, 0, 1] }), text).level;
    const orphaned = pasted(withoutThings(rest, ['entities/camp'], catalog), text).level;
    const parentIn = (within) => within.entities.get('constructor').parent;
    assert.deepEqual([parentIn(moved), parentIn(orphaned)], ['camp', undefined]);
    for (const within of [moved, orphaned]) {
      const [now, old] = [within, level].map((each) => thingTransform(each, GATE).position);
      assert.ok(now.every((value, i) => Math.abs(value - old[i]) < 1e-3));
    }
  });

  it('links a node back in, beside a link that was added meanwhile', () => {
    const { level: rest, text } = cut(level, ['graphNodes/10'], catalog);
    const bridged = withNodes(rest, [['9', { ...rest.graphNodes.get('9'), next: ['p'] }]]);
    const after = pasted(bridged, text).level;
    assert.deepEqual(after.graphNodes.get('9').next, ['p', '10']);
    assert.deepEqual(after.graphNodes.get('10').next, ['p']);
    assert.equal(after.entities.get('guard').components.walk.start, '10');
  });

  it('into another level brings nothing but the things', () => {
    const { level: after } = pasted(emptyLevel, cut(level, [GATE, 'graphNodes/10'], catalog).text);
    assert.deepEqual([after.entities.size, after.graphNodes.size], [2, 1]);
    assert.equal(after.graphNodes.get('10').next, undefined);
    assertSameDoc(new HeadlessEditor(after).level, after);
  });

  it('writes only sound records, whatever the clipboard claims was cut', () => {
    const { level: rest, text } = cut(level, [GATE], catalog);
    const tie = fc.record({
      table: fc.constantFrom('entities', 'graphNodes', 'root', 'heights', 'constructor'),
      id: fc.constantFrom('lever', 'camp', 'constructor', '9', 'terrain', '0_0'),
      before: fc.oneof(fc.jsonValue(), fc.constant({ parent: 'bolt' })),
      after: fc.oneof(fc.jsonValue(), fc.constant(rest.entities.get('lever'))),
    });
    const ties = fc.record({ references: fc.array(tie), parents: fc.array(tie) });
    fc.assert(
      fc.property(fc.oneof(ties, fc.jsonValue()), (claimed) => {
        const forged = JSON.stringify({ ...JSON.parse(text), cut: claimed });
        const editor = new HeadlessEditor(rest, { catalog });
        editor.edit((now) => pasted(now, forged).level);
        assert.equal(editor.level.entities.size, level.entities.size);
        assert.deepEqual(editor.level.root.get('terrain'), rest.root.get('terrain'));
      }),
      { seed: 16, numRuns: 60 },
    );
  });
});
