import type { Doc } from '../../records/change';
import { removing } from './fixes';
import type { Rule } from './rule';

export const missingScript: Rule<Doc> = {
  id: 'missing-script',
  description:
    'A level names a script that the project does not have. In a project without any scripts, as for a level sent on its own, it is a warning.',
  severity: 'error',
  files: ['level', 'script', 'project'],
  check(_, survey) {
    const among = Object.keys(survey.catalog.scriptVariables);
    const known = new Set(among);
    return survey
      .references()
      .filter(({ refersTo, target }) => refersTo === 'script' && !known.has(target.normalize()))
      .map(({ target, at }) => ({
        message: `The project has no script "${target}".`,
        severity: among.length > 0 ? 'error' : 'warning',
        at,
        typo: { word: target, among },
        fixes: [removing('Remove the reference', at)],
      }));
  },
};
