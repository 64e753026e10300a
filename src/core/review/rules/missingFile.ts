import type { Doc } from '../../records/change';
import { RECORD_FILES, type Rule } from './rule';

export const missingFile: Rule<Doc> = {
  id: 'missing-file',
  description: 'A model or image file is not in the project. A stand-in is shown.',
  severity: 'warning',
  files: RECORD_FILES,
  check: (_, survey) =>
    survey
      .references()
      .filter(
        ({ refersTo, target }) =>
          (refersTo === 'model' || refersTo === 'image') &&
          survey.projectContext.hasFile(target) === false,
      )
      .map(({ refersTo, target, at }) => ({
        message: `The project has no ${refersTo} "${target}".`,
        at,
      })),
};
