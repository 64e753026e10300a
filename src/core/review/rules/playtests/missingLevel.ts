import { stepAt } from '../../context/events';
import { type Doc } from '../../../records/change';
import type { Rule } from '../rule';
import { testedLevelPath } from './testedLevel';

export const missingLevel: Rule<Doc> = {
  id: 'missing-level',
  description: 'A play-test names a level that the project does not have.',
  severity: 'error',
  files: ['playtest'],
  check: (_, survey) =>
    survey.references().flatMap(({ refersTo, at }) => {
      // An `expectLevel` names the level of the step after it.
      const step = at.id === 'steps' ? stepAt(at) + 1 : 0;
      const path = refersTo === 'level' ? testedLevelPath(survey, step) : undefined;
      if (path === undefined || survey.projectContext.hasFile(path) !== false) return [];
      return { message: `The project has no level "${path}".`, at };
    }),
};
