import type { Doc } from '../../records/change';
import { findConflicts } from '../../records/conflicts';
import { RECORD_FILES, type Rule } from './rule';

export const unresolvedConflict = {
  id: 'unresolved-conflict',
  description: 'A merge left a conflict that nobody has decided.',
  severity: 'error',
  files: RECORD_FILES,
  check: findConflicts,
} satisfies Rule<Doc>;
