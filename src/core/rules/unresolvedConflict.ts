import type { Doc } from '../records/change';
import type { Conflict } from '../records/conflicts';
import type { Table } from '../records/table';
import { RECORD_FILES, type Finding, type Rule } from './rule';

export const unresolvedConflict = {
  id: 'unresolved-conflict',
  description: 'A merge left a conflict that nobody has decided.',
  severity: 'error',
  files: RECORD_FILES,
  check: (doc: Doc): Finding[] =>
    (doc.conflicts as Table<Conflict>).sorted().map(([id, conflict]) => ({
      message: `A merge conflict on "${conflict.id}" in "${conflict.table}" is not resolved.`,
      at: { table: 'conflicts', id },
    })),
} satisfies Rule<Doc>;
