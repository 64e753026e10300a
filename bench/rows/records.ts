import { levelFormat } from '../../src/core/model/level/level';
import { readRecordText } from '../../src/core/records/validate';
import { race, type Row } from '../measure';
import { referenceText } from '../reference';

export const rows: Row[] = [
  {
    job: 'Text to an editable level',
    beside: '`JSON.parse` of the same bytes',
    target: { atMost: 1.2 },
    measure: () =>
      race(
        () => readRecordText(levelFormat, referenceText()).assertSound(),
        () => JSON.parse(referenceText()),
      ),
  },
];
