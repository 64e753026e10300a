import { findDefinition } from '../project/catalog';
import type { Finding, Rule } from './rule';

export const missingDefinition: Rule = {
  id: 'missing-definition',
  description:
    'A doodad or Object has no folder in the project. A stand-in is shown, and its data stays.',
  severity: 'warning',
  check(level, catalog) {
    const findings = new Map<string, Finding>();
    const expect = (kind: 'doodad' | 'object', name: string, at: Finding['at']): void => {
      const message = `The project has no ${kind} "${name}".`;
      if (!findings.has(message) && !findDefinition(catalog, kind, name))
        findings.set(message, { message, at });
    };
    for (const [id, { object }] of level.entities.sorted()) {
      if (object !== undefined)
        expect('object', object, { table: 'entities', id, path: ['object'] });
    }
    for (const [id, { kinds }] of level.doodads.sorted()) {
      for (const kind of new Set(kinds))
        expect('doodad', kind, { table: 'doodads', id, path: [kinds.indexOf(kind), 0] });
    }
    return [...findings.values()];
  },
};
