import { lacksPlugins } from '../../model/catalog/projectPlugins';
import { ROOT, type Doc } from '../../records/change';
import type { Registry } from '../../base/registry';
import { registryOf } from '../../model/config/config';
import type { Rule } from './rule';

/** The ids come as a function, since this rule is itself in the list of rules. */
export const unknownRule = (knownIds: (registry: Registry) => readonly string[]): Rule<Doc> => ({
  id: 'unknown-rule',
  description: 'hillfort.json names a rule that does not exist.',
  severity: 'warning',
  files: ['project'],
  check(doc, { catalog }) {
    if (lacksPlugins(catalog)) return [];
    const among = knownIds(registryOf(catalog.config));
    return Object.keys(doc[ROOT].get('rules') ?? {})
      .filter((id) => !among.includes(id))
      .map((word) => ({
        message: `There is no rule "${word}".`,
        at: { table: ROOT, id: 'rules', path: [word], onKey: true },
        typo: { word, among },
      }));
  },
});
