import { ROOT, type Doc } from '../../../records/change';
import type { Rule } from '../rule';
import { testedLevelPath } from './testedLevel';

export const missingLevel: Rule<Doc> = {
  id: 'missing-level',
  description: 'A play-test names a level that the project does not have.',
  severity: 'error',
  files: ['playtest'],
  check(_, survey) {
    const path = testedLevelPath(survey);
    if (path === undefined || survey.projectContext.hasFile(path) !== false) return [];
    return [{ message: `The project has no level "${path}".`, at: { table: ROOT, id: 'level' } }];
  },
};
