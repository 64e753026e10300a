import type { Rule } from './rule';

export const unresolvedConflict: Rule = {
  id: 'unresolved-conflict',
  description: 'A merge left a conflict that nobody has decided.',
  severity: 'error',
  check: (level) =>
    level.conflicts.sorted().map(([id, conflict]) => ({
      message: `A merge conflict on "${conflict.id}" in "${conflict.table}" is not resolved.`,
      at: { table: 'conflicts', id },
    })),
};
