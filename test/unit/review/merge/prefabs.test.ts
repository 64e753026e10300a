import assert from 'node:assert/strict';
import fc from 'fast-check';
import { withEntities } from '../../../../src/core/model/level/entities';
import { applyChange } from '../../../../src/core/records/change';
import { describeChanges } from '../../../../src/core/review/diff/describeChanges';
import { describeConflicts } from '../../../../src/core/review/diff/describeConflicts';
import { keyOfEntry } from '../../../../src/core/review/diff/entry';
import { revertEntry } from '../../../../src/core/review/diff/revert';
import { mergeDocs } from '../../../../src/core/review/merge/mergeDocs';
import { assertSameDoc, levelOf } from '../../../support/headlessEditor';
import { levelKind } from '../../../support/review/levels';

const lock = (fields) => ({ components: { lock: fields } });
const inn = (overrides, rest = {}) =>
  levelOf({ entities: { inn: { prefab: 'house', overrides, ...rest } } });
const compare = (before, after) => ({ ...levelKind, before, after });
const merge = (base, ours, theirs) => mergeDocs(levelKind, { base, ours, theirs });

const override = fc.oneof(
  fc.constant(null),
  fc.record({ name: fc.constantFrom('A', 'B') }),
  fc.constantFrom('iron', 'brass').map((key) => lock({ key })),
);
const overridesOf = (...parts) =>
  fc
    .dictionary(fc.constantFrom(...parts), override)
    .map((each) => JSON.parse(JSON.stringify(each)));

describe('overrides in a diff', () => {
  for (const [before, after, text] of [
    [undefined, lock({ key: 'iron' }), `inn's door: lock key changed to "iron"`],
    [
      lock({ key: 'tin' }),
      lock({ key: 'iron' }),
      `inn's door: lock key changed from "tin" to "iron"`,
    ],
    [lock({ key: 'tin' }), undefined, "inn's door: lock key reverted to the prefab's"],
    [undefined, lock({ type: 'health' }), "inn's door: component lock added"],
    [undefined, lock(null), "inn's door: component lock removed"],
    [lock(null), undefined, "inn's door: component lock restored"],
    [{ name: 'A' }, null, "inn's door removed"],
    [null, undefined, "inn's door restored"],
  ]) {
    it(`say ${text}`, () => {
      const entries = describeChanges(compare(inn({ door: before }), inn({ door: after })));
      assert.deepEqual(
        entries.map((entry) => entry.text),
        [text],
      );
    });
  }

  it('are reverted one part at a time', () => {
    const any = overridesOf('door', 'shed', 'shed/lamp');
    const property = fc.property(any, any, (old, current) => {
      const before = inn(old);
      let after = inn(current, { position: [1, 0, 0] });
      const keys = describeChanges(compare(before, after)).map(keyOfEntry);
      for (const key of keys) {
        const [entry, ...others] = describeChanges(compare(before, after)).filter(
          (each) => keyOfEntry(each) === key,
        );
        assert.deepEqual(others, []);
        after = applyChange(after, revertEntry(compare(before, after), entry));
      }
      assert.deepEqual(after.entities.get('inn').overrides ?? {}, old);
      assert.deepEqual(describeChanges(compare(before, after)), []);
    });
    fc.assert(property, { seed: 1 });
  });
});

describe('overrides in a merge', () => {
  it('combine when they are of different parts', () => {
    const [left, right] = [overridesOf('door', 'shed/lamp'), overridesOf('roof', 'shed/bell')];
    const written = (a, b) =>
      inn(Object.keys({ ...a, ...b }).length > 0 ? { ...a, ...b } : undefined);
    const property = fc.property(left, left, right, right, (a, ours, b, theirs) => {
      const merged = merge(written(a, b), written(ours, b), written(a, theirs));
      assert.equal(merged.conflicts.size, 0);
      assert.deepEqual(merged.entities.get('inn').overrides ?? {}, { ...ours, ...theirs });
    });
    fc.assert(property, { seed: 1 });
  });

  it('combine two fields of one part, and dispute one field', () => {
    const ours = inn({ door: lock({ key: 'iron' }) });
    assertSameDoc(
      merge(inn(), ours, inn({ door: lock({ tries: 2 }) })),
      inn({ door: lock({ key: 'iron', tries: 2 }) }),
    );
    const [{ title }] = describeConflicts(
      levelKind,
      merge(inn(), ours, inn({ door: lock({ key: 'tin' }) })),
    );
    assert.match(title, /door's lock key/);
  });

  it('are not dropped by an unpacking on the other side', () => {
    assert.equal(
      merge(inn(), levelOf({ entities: { inn: {} } }), inn({ door: null })).conflicts.size,
      1,
    );
  });

  it('treat a path as a reference to its instance', () => {
    const base = inn(undefined, { name: 'Inn' });
    const theirs = withEntities(base, [['bell', { parent: 'inn/door' }]]);
    const renamed = merge(base, levelOf({ entities: { pub: base.entities.get('inn') } }), theirs);
    assert.deepEqual(
      [renamed.entities.get('bell'), renamed.conflicts.size],
      [{ parent: 'pub/door' }, 0],
    );
    const { conflicts } = merge(base, levelOf({}), theirs);
    assert.deepEqual(
      [...conflicts].map(([, { id }]) => id),
      ['inn'],
    );
  });
});
