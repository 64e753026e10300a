import assert from 'node:assert/strict';
import fc from 'fast-check';
import { applyTextEdits, inTextOrder } from '../../../src/core/base/text';
import { levelFormat } from '../../../src/core/model/level/level';
import { inBatches, mayBeBatch } from '../../../src/core/records/batches';
import { EditQueue } from '../../../src/core/records/editQueue';
import { RecordText } from '../../../src/core/records/recordText';
import { writeDocument } from '../../../src/core/records/writeDocument';
import { LineIndex } from '../../../src/core/review/language/lineIndex';
import { levelOf } from '../../support/headlessEditor';

const IDS = Array.from({ length: 2000 }, (_, i) => `e${i}`);
const OLD = { name: 'old', object: 'crate', position: [1, 2, 3] };
const START = writeDocument(
  levelFormat,
  levelOf({ entities: Object.fromEntries(IDS.map((id) => [id, OLD])) }),
);
const MOVE = {
  label: 'Move',
  edits: IDS.map((id) => ({
    table: 'entities',
    id,
    before: OLD,
    after: { ...OLD, name: 'newer', position: [10, 2, 3] },
  })),
};

/** The edits that take back a batch of edits to a text. */
function inverseOf(text, batch) {
  let shift = 0;
  return inTextOrder(batch).map(({ offset, length, text: put }) => {
    const taken = text.slice(offset, offset + length);
    shift += put.length - length;
    return { offset: offset + shift - (put.length - length), length: put.length, text: taken };
  });
}

describe('an edit in batches', () => {
  it('has no range that spans lines, if no line comes or goes', () => {
    const { edits } = new RecordText(levelFormat, START).plan(MOVE);
    assert.equal(edits.length, 4000);
    for (const { offset, length, text } of edits)
      assert.doesNotMatch(START.slice(offset, offset + length) + text, /\n/);
  });

  it('gives the same text as at once, and each of several batches shows that it is one', () => {
    for (const count of [0, 1, 900, 901, 1801, 4000]) {
      const edits = new RecordText(levelFormat, START).plan(MOVE).edits.slice(0, count);
      const batches = inBatches(edits);
      const text = batches.reduce((text, batch) => applyTextEdits(text, batch), START);
      assert.equal(text, applyTextEdits(START, edits));
      assert.ok(batches.length < 2 || batches.every(mayBeBatch), `${count} edits`);
    }
  });

  it('lands as one Change with its last batch, and so does its undo', async () => {
    const [landed, inverses] = [[], []];
    const queue = new EditQueue(new RecordText(levelFormat, START), async (edits) => {
      for (const batch of inBatches(edits)) {
        inverses.unshift(inverseOf(queue.records.text, batch));
        landed.push(queue.batchChanged(batch)?.change);
      }
      return true;
    });
    await queue.submit(MOVE);
    assert.deepEqual(landed, [undefined, undefined, undefined, undefined, MOVE]);
    const undone = inverses.map((batch) => queue.batchChanged(batch, 'undo')?.step);
    assert.deepEqual(undone, [undefined, undefined, undefined, undefined, 1]);
    assert.equal(queue.releaseBatches(), undefined);
    assert.equal(queue.records.text, START);
  });

  it("is held until it is released, if it is nobody's Change", () => {
    const queue = new EditQueue(new RecordText(levelFormat, START), async () => false);
    for (const batch of inBatches(queue.records.plan(MOVE).edits))
      assert.equal(queue.batchChanged(batch), undefined);
    assert.equal(queue.releaseBatches().change.edits.length, 2000);
  });

  it("is followed by the language server's index of lines", () => {
    const scrap = fc.string({ unit: fc.constantFrom('a', '\n'), maxLength: 4 });
    const property = fc.property(fc.array(fc.tuple(scrap, scrap, scrap)), (parts) => {
      let text = '';
      const edits = parts.map(([kept, taken, put]) => {
        text += `.${kept}${taken}`;
        return { offset: text.length - taken.length, length: taken.length, text: put };
      });
      const lines = new LineIndex(text);
      lines.edit(...edits.toReversed());
      assert.deepEqual(lines, new LineIndex(applyTextEdits(text, edits)));
    });
    fc.assert(property, { seed: 1, numRuns: 300 });
  });
});
