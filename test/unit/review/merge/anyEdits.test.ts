import assert from 'node:assert/strict';
import fc from 'fast-check';
import { lineageOf } from '../../../../src/core/model/level/entities';
import { describeConflicts } from '../../../../src/core/review/diff/describeConflicts';
import { linksIn, recordAt } from '../../../../src/core/review/merge/links';
import { mergeDocs } from '../../../../src/core/review/merge/mergeDocs';
import { resolveConflicts } from '../../../../src/core/review/merge/resolve';
import { parentCycle } from '../../../../src/core/review/rules/parentCycle';
import { assertSameDoc } from '../../../support/headlessEditor';
import {
  camp,
  inTurn,
  levelKind,
  link,
  raise,
  remove,
  setEntity,
  square,
} from '../../../support/review/levels';

const BASE = camp();
const entity = fc.constantFrom('camp', 'tent', 'gate', 'well');
const node = fc.constantFrom('p1', 'p2', 'p3', 'p4');
const small = fc.integer({ min: 1, max: 3 });

/** As in the editor, an edit of something that is gone does nothing, and no parent is its own child. */
const EDITS = {
  move: (level, id, x) =>
    level.entities.has(id) ? setEntity(id, { position: [x, 0, 0] })(level) : level,
  adopt: (level, id, parent) =>
    level.entities.has(id) && level.entities.has(parent) && !lineageOf(level, parent).includes(id)
      ? setEntity(id, { parent })(level)
      : level,
  link: (level, from, to) =>
    level.graphNodes.has(from) && level.graphNodes.has(to) ? link(from, to)(level) : level,
  remove: (level, table, id) => remove(`${table}/${id}`)(level),
  raise: (level, at, metres) => raise(square(at, at, 2), metres)(level),
};

const step = (name, ...parts) => fc.tuple(fc.constant(name), ...parts);
const steps = fc.array(
  fc.oneof(
    step('move', entity, small),
    { arbitrary: step('adopt', entity, entity), weight: 5 },
    step('link', node, node),
    step('remove', fc.constant('entities'), entity),
    step('remove', fc.constant('graphNodes'), node),
    step('raise', small, small),
  ),
  { maxLength: 6 },
);
const edited = (list) =>
  inTurn(
    ...list.map(
      ([name, ...parts]) =>
        (level) =>
          EDITS[name](level, ...parts),
    ),
  )(BASE);

const parse = (text) => text.split(', ').map((words) => words.split(' '));

/** Tangles of parents and deletions that are too rare for the random runs to meet. */
const TANGLES = [
  ['adopt tent well, adopt camp well', 'adopt well tent'],
  ['adopt well gate, remove entities camp', 'adopt well camp'],
  ['adopt gate tent', 'adopt tent gate, remove entities camp'],
].flatMap((sides) =>
  ['ours, ours', 'ours, theirs', 'theirs, ours'].map((picks) => [
    ...sides.map(parse),
    picks.split(', '),
  ]),
);

describe('merging any edits', () => {
  it('conflicts in both orders or in neither, and any choices leave a whole level', () => {
    const choices = fc.array(fc.constantFrom('ours', 'theirs'), { minLength: 20, maxLength: 20 });
    fc.assert(
      fc.property(steps, steps, choices, (a, b, picks) => {
        const [ours, theirs] = [edited(a), edited(b)];
        let level = mergeDocs(levelKind, { base: BASE, ours, theirs });
        const swapped = mergeDocs(levelKind, { base: BASE, ours: theirs, theirs: ours });
        assert.equal(level.conflicts.size > 0, swapped.conflicts.size > 0);
        if (level.conflicts.size === 0) assertSameDoc(level, swapped);

        for (const pick of picks) {
          assert.deepEqual(parentCycle.check(level), []);
          const [decision] = describeConflicts(levelKind, level);
          if (decision) level = resolveConflicts(levelKind, level, decision.ids, pick);
        }
        assert.equal(level.conflicts.size, 0);
        assert.deepEqual(
          [...linksIn(levelKind, level)].filter(({ link }) => !recordAt(level, link)),
          [],
        );
      }),
      { seed: 9, numRuns: 400, examples: TANGLES },
    );
  });
});
