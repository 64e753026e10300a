import { levelFormat } from '../../src/core/model/level/level';
import { readRecordText } from '../../src/core/records/validate';
import { groundHeight } from '../../src/core/scene/terrain/ground';
import { collectGarbage, type Row } from '../measure';
import { referenceText } from '../reference';

function megabytesHeld(): number {
  // Twice, because typed arrays are freed a collection after their owners.
  for (let pass = 0; pass < 2; pass++) collectGarbage();
  const { heapUsed, external } = process.memoryUsage();
  return (heapUsed + external) / 1e6;
}

export const rows: Row[] = [
  {
    job: "The reference level's file",
    beside: 'its limit',
    target: { atMost: 1 },
    unit: 'MB',
    measure: async () => [referenceText().length / 1e6, 15],
  },
  {
    job: 'The reference level in memory, with its text and all its ground decoded',
    beside: 'its limit',
    target: { atMost: 1 },
    unit: 'MB',
    async measure() {
      const bytes = Buffer.from(referenceText());
      const before = megabytesHeld();
      const records = readRecordText(levelFormat, bytes.toString());
      for (let at = 0; at < 33 * 33; at++)
        groundHeight(records.doc, (at % 33) * 32, Math.floor(at / 33) * 32);
      const held = megabytesHeld() - before;
      return [records.length === bytes.length ? held : NaN, 150];
    },
  },
];
