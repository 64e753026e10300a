import { lineageOf, nameOf } from '../level/entities';
import type { Level } from '../level/level';
import { compareText } from '../text';
import { removing } from './fixes';
import type { Finding, Rule } from './rule';

const MAX_NAMED = 8;

function describeCycle(level: Level, member: string): Finding {
  const [id] = lineageOf(level, member).sort(compareText);
  const names = [...lineageOf(level, id).slice(0, MAX_NAMED), id].map((each) =>
    nameOf(level, each),
  );
  const at = { table: 'entities', id, path: ['parent'] };
  return {
    message: `These parents form a cycle: ${names.join(' → ')}.`,
    at,
    fixes: [removing(`Detach ${names[0]} from its parent`, at)],
  };
}

export const parentCycle = {
  id: 'parent-cycle',
  description: 'An entity is its own ancestor.',
  severity: 'error',
  reads: ['entities'],
  check(level: Level): Finding[] {
    const findings: Finding[] = [];
    /** The entity whose walk up the parents came by here first. */
    const walkers = new Map<string, string>();
    for (const [first, { parent }] of level.entities) {
      if (parent === undefined || walkers.has(first)) continue;
      let id: string | undefined = first;
      for (; id !== undefined && !walkers.has(id); id = level.entities.get(id)?.parent)
        walkers.set(id, first);
      if (id !== undefined && walkers.get(id) === first) findings.push(describeCycle(level, id));
    }
    return findings;
  },
} satisfies Rule;
