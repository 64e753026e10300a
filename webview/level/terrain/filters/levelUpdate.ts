import { levelFormat, type Level } from '../../../../src/core/model/level';
import { applyChange, decodeChange, diffDocs, encodeChange } from '../../../../src/core/records';

/** The difference as text, without the old records, which the other side has. */
export const encodeUpdate = (from: Level, to: Level): string =>
  encodeChange({
    label: '',
    edits: diffDocs('', from, to).edits.map(({ table, id, after }) => ({ table, id, after })),
  });

export const withUpdate = (level: Level, update: string): Level =>
  applyChange(level, decodeChange(levelFormat, update));
