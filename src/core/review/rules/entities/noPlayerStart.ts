import { newId } from '../../../base/ids';
import { prefabNameOf } from '../../../io/project/scanPrefabs';
import { usablePrefab } from '../../../model/catalog/prefab';
import { withEntities } from '../../../model/level/entities';
import { emptyLevel, type Level } from '../../../model/level/level';
import { findDefinition } from '../../../model/catalog/catalog';
import { withPlayerStart } from '../../../edit/templates/template';
import { gridOf, xOf, zOf } from '../../../model/heightfield/grid';
import { levelFix } from '../fixes';
import type { Rule } from '../rule';
import { playerStartsOf } from './playerStarts';

function withStartInMiddle(level: Level): Level {
  const grid = gridOf(level);
  const [x, z] = grid ? [xOf(grid, (grid.width - 1) / 2), zOf(grid, (grid.depth - 1) / 2)] : [0, 0];
  const [[name, start]] = withPlayerStart(emptyLevel, x, z).entities;
  return withEntities(level, [[level.entities.has(name) ? newId() : name, start]]);
}

export const noPlayerStart: Rule = {
  id: 'no-player-start',
  description: 'No entity has a playerStart component.',
  severity: 'warning',
  check(_, survey) {
    const isPrefab = prefabNameOf(survey.catalog.config, survey.file) !== undefined;
    if (isPrefab || playerStartsOf(survey).length > 0) return [];
    // The start may be in an Object or prefab that is missing, which has its own warning.
    const isUnsure = survey
      .references()
      .some(
        ({ refersTo, target }) =>
          (refersTo === 'object' && !findDefinition(survey.catalog, 'object', target)) ||
          (refersTo === 'prefab' && !usablePrefab(survey.catalog.prefabs, target)),
      );
    return isUnsure
      ? []
      : [
          {
            message: 'The level has no player start.',
            fixes: [levelFix('Add a player start', withStartInMiddle)],
          },
        ];
  },
};
