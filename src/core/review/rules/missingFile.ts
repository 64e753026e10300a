import { namedFileOf, pathOfName } from '../../model/references/namedFiles';
import type { Doc } from '../../records/change';
import { ALL_FILES, type Rule } from './rule';

/** These have rules of their own, which can suggest a name. */
const CHECKED_ELSEWHERE = ['doodad', 'object', 'prefab', 'script'];

export const missingFile: Rule<Doc> = {
  id: 'missing-file',
  description: 'A model, image or other file is not in the project. A stand-in is shown.',
  severity: 'warning',
  files: ALL_FILES,
  check: (_, survey) =>
    survey.references().flatMap(({ refersTo, target, at }) => {
      const kind = namedFileOf(refersTo);
      const isTested = refersTo === 'level' && survey.kind.name === 'playtest';
      if (!kind || isTested || CHECKED_ELSEWHERE.includes(refersTo)) return [];
      const path = pathOfName(survey.catalog.config, kind, target);
      return path === undefined || survey.projectContext.hasFile(path) === false
        ? { message: `The project has no ${kind.noun} "${target}".`, at }
        : [];
    }),
};
