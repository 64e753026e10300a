import { PLAYER_ID } from '../../../base/ids';
import { stepAt } from '../../context/events';
import type { Doc } from '../../../records/change';
import { expandedLevel } from '../../../scene/prefabs/expansion';
import { idsOf } from '../fixes';
import type { Rule } from '../rule';
import { testedLevelPath } from './testedLevel';

export const missingEntity: Rule<Doc> = {
  id: 'missing-entity',
  description:
    'A play-test names an entity that is not in its level. It may be one that a script spawns.',
  severity: 'warning',
  files: ['playtest'],
  check: (_, survey) =>
    survey.references().flatMap(({ refersTo, target, at }) => {
      if (refersTo !== 'entities' || target === PLAYER_ID) return [];
      const path = testedLevelPath(survey, stepAt(at));
      const stored = path !== undefined && survey.projectContext.level(path);
      const level = stored && expandedLevel(stored, survey.catalog);
      if (!level || level.entities.has(target)) return [];
      return {
        message: `The level has no entity "${target}".`,
        at,
        typo: { word: target, among: idsOf(level.entities) },
      };
    }),
};
