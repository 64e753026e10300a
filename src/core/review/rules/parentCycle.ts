import { nameOf } from '../../model/level/entities';
import type { Level } from '../../model/level/level';
import { findParentCycles } from '../../model/level/usable';
import { removing } from './fixes';
import type { Finding, Rule } from './rule';

export const parentCycle = {
  id: 'parent-cycle',
  description: 'An entity is its own ancestor.',
  severity: 'error',
  reads: ['entities'],
  check: (level: Level): Finding[] =>
    findParentCycles(level).map(({ message, at }) => ({
      message,
      at,
      fixes: [removing(`Detach ${nameOf(level, at.id)} from its parent`, at)],
    })),
} satisfies Rule;
