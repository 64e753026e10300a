import assert from 'node:assert/strict';
import fc from 'fast-check';
import { emptyCatalog } from '../../../../src/core/model/catalog/catalog';
import { readHeights, writeHeights } from '../../../../src/core/model/heightfield/heights';
import { levelFormat } from '../../../../src/core/model/level/level';
import { applyChange, diffDocs } from '../../../../src/core/records/change';
import { commentsIn } from '../../../../src/core/records/notes';
import { readRecordText } from '../../../../src/core/records/validate';
import { decodeChange, encodeChange } from '../../../../src/core/records/wire';
import { describeChanges } from '../../../../src/core/review/diff/describeChanges';
import { keyOfEntry } from '../../../../src/core/review/diff/entry';
import { revertEntry } from '../../../../src/core/review/diff/revert';
import { mergeTexts } from '../../../../src/core/review/merge/mergeTexts';
import { camp, inTurn, setEntity, setRecord, square } from '../../../support/review/levels';

const comparing = (before, after) => ({
  format: levelFormat,
  catalog: emptyCatalog,
  before,
  after,
});
const read = (text) => readRecordText(levelFormat, text).assertSound();
const remove = (id) => setRecord('entities', id, undefined);
const add = (id) => setRecord('entities', id, { name: id });

function edited(text, ...edits) {
  const records = read(text);
  records.apply(diffDocs('', records.doc, inTurn(...edits)(records.doc)));
  return records.assertSound().text;
}

const COMMENTED = `{ // the camp
  "format": 1,
  "entities": { // sorted
    "b": {}, // after b

    // above d
    "d": { // opens d
      "name": "D", // its name
      "position": [1, 2, 3] /* its place */
    }, // after d

    "f": {} // after f
  } // after all
}
`;

describe('a comment at the end of a line', () => {
  it('stays on its line when its record is edited', () => {
    assert.equal(edited(COMMENTED, setEntity('d', { name: 'E' })), COMMENTED.replace('"D"', '"E"'));
    assert.match(
      edited(COMMENTED, setEntity('d', { rotation: [0, 9, 0] })),
      /\[1, 2, 3\], \/\* its place \*\/\n +"rotation"/,
    );
  });

  it('stays with its record when others come and go, and goes with it', () => {
    const text = edited(COMMENTED, add('a'), add('c'), remove('d'), add('g'));
    assert.deepEqual(
      text.split('\n').filter((line) => line.includes('//')),
      [
        '{ // the camp',
        '  "entities": { // sorted',
        '    "b": {}, // after b',
        '    "f": {}, // after f',
        '  } // after all',
      ],
    );
  });

  it('stays through formatting and merging', () => {
    assert.equal(read(COMMENTED).canonical(), COMMENTED);
    const [one, other] = [setEntity('d', { name: 'E' }), setEntity('d', { position: [4, 5, 6] })];
    const side = (...edits) => ({ name: 'a.level.json', text: edited(COMMENTED, ...edits) });
    const sides = { base: side(), ours: side(one, add('c')), theirs: side(other, add('g')) };
    assert.equal(mergeTexts(sides, emptyCatalog).text, side(one, other, add('c'), add('g')).text);
  });

  it('never swallows a record or loses its owner, in any layout', () => {
    const gap = fc.constantFrom('', ' ', '\n', ' // @\n', ' /* @ */\r\n', ' /* @ */ // @\n');
    const ids = [...'abcdefg'];
    fc.assert(
      fc.property(
        fc.array(gap, { minLength: 4, maxLength: 4 }),
        fc.subarray(ids),
        (gaps, toggled) => {
          const present = [...'bdf'];
          const members = present.map(
            (id, at) => `"${id}": {}${at < 2 ? ',' : ''}${gaps[at].replaceAll('@', id)}`,
          );
          const text = `{"format": 1, "entities": {${gaps[3]}${members.join('')}}}`;
          const result = edited(
            text,
            ...toggled.map((id) => (present.includes(id) ? remove : add)(id)),
          );
          assert.deepEqual(
            read(result)
              .doc.entities.sorted()
              .map(([id]) => id),
            ids.filter((id) => present.includes(id) !== toggled.includes(id)),
          );
          assert.deepEqual(
            commentsIn(result),
            commentsIn(text).filter((comment) => !toggled.includes(comment[3])),
          );
        },
      ),
      { seed: 1, numRuns: 1000 },
    );
  });
});

describe('reverting one change', () => {
  it('brings a removed record back with its comments', () => {
    const older = read(COMMENTED);
    for (const id of 'bdf') {
      const newer = read(edited(COMMENTED, remove(id)));
      const comparison = comparing(older.doc, newer.doc);
      const change = revertEntry(comparison, describeChanges(comparison)[0], older.parsed);
      newer.apply(decodeChange(levelFormat, encodeChange(change)));
      assert.equal(newer.text, COMMENTED);
    }
  });

  const sculpt = (x, z, side) => (level) => {
    const region = square(x, z, side);
    return writeHeights(
      level,
      readHeights(level, region).map((height) => height + 2),
      region,
    );
  };

  for (const [where, x] of [
    ['one chunk', 26],
    ['chunks that touch', 55],
  ]) {
    it(`keeps apart two sculpts in ${where}`, () => {
      const [first, second] = [sculpt(2, 2, 4), sculpt(x, 2, 5)];
      const comparison = comparing(camp(), inTurn(first, second)(camp()));
      const entries = describeChanges(comparison);
      assert.deepEqual(
        entries.map(({ facts }) => facts.area),
        [16, 25],
      );
      assert.notEqual(keyOfEntry(entries[0]), keyOfEntry(entries[1]));
      const reverted = applyChange(comparison.after, revertEntry(comparison, entries[0]));
      assert.deepEqual(readHeights(reverted), readHeights(second(camp())));
    });
  }

  it('keeps one sculpt whole across chunks', () => {
    assert.equal(describeChanges(comparing(camp(), sculpt(28, 28, 9)(camp()))).length, 1);
  });
});
