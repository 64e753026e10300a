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
  check(_, survey) {
    const uses = survey
      .references()
      .filter(({ refersTo, target }) => refersTo === 'entities' && target !== 'player');
    const path = testedLevelPath(survey);
    const stored = path !== undefined && uses.length > 0 && survey.projectContext.level(path);
    if (!stored) return [];
    const level = expandedLevel(stored, survey.catalog);
    return uses
      .filter(({ target }) => !level.entities.has(target))
      .map(({ target, at }) => ({
        message: `The level has no entity "${target}".`,
        at,
        typo: { word: target, among: idsOf(level.entities) },
      }));
  },
};
