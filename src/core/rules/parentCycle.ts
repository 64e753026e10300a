import { lineageOf, nameOf } from '../level/entities';
import type { Rule } from './rule';

export const parentCycle: Rule = {
  id: 'parent-cycle',
  description: 'An entity is its own ancestor.',
  severity: 'error',
  check(level) {
    const seen = new Set<string>();
    return level.entities.sorted().flatMap(([first]) => {
      const path = new Set<string>();
      let id: string | undefined = first;
      for (; id !== undefined && !seen.has(id); id = level.entities.get(id)?.parent) {
        seen.add(id);
        path.add(id);
      }
      if (id === undefined || !path.has(id)) return [];
      const names = [...lineageOf(level, id).slice(0, 8), id].map((member) =>
        nameOf(level, member),
      );
      return {
        message: `These parents form a cycle: ${names.join(' → ')}.`,
        at: { table: 'entities', id, path: ['parent'] },
      };
    });
  },
};
