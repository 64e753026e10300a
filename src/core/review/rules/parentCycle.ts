import { nameOf } from '../../model/level/entities';
import type { Level } from '../../model/level/level';
import { findParentCycles } from '../../model/level/usable';
import { removing } from './fixes';
import type { Finding, Rule } from './rule';
import type { Survey } from './survey';

export const parentCycle = {
  id: 'parent-cycle',
  description: 'An entity is its own ancestor.',
  severity: 'error',
  reads: ['entities'],
  // A cycle may lead through a prefab instance.
  check: (level: Level, survey?: Survey): Finding[] =>
    findParentCycles(survey?.scene.level ?? level).map(({ message, at }) => ({
      message,
      at,
      fixes: [removing(`Detach ${nameOf(level, at.id)} from its parent`, at)],
    })),
} satisfies Rule;
