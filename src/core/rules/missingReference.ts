import { levelFormat, type Level } from '../level/level';
import { referencesOf } from '../level/levelReferences';
import { plainRecords } from '../records/references';
import type { Rule } from './rule';

export const missingReference: Rule = {
  id: 'missing-reference',
  description: 'A record refers to another that is not in the level.',
  severity: 'error',
  check: (level, catalog) =>
    [...plainRecords(levelFormat, level)].flatMap(({ table, id, record }) =>
      referencesOf(catalog, { table, id }, record)
        .filter(
          ({ refersTo, target }) =>
            refersTo in level && !level[refersTo as keyof Level].has(target),
        )
        .map(({ refersTo, target, path }) => ({
          message: `There is no "${target}" in "${refersTo}".`,
          at: { table, id, path },
        })),
    ),
};
