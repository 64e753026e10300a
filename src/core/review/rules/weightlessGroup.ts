import { removing, setting } from './fixes';
import type { Rule } from './rule';

export const weightlessGroup: Rule = {
  id: 'weightless-group',
  description: 'A doodad group has no member with a weight above zero, so it paints nothing.',
  severity: 'warning',
  reads: ['doodadGroups'],
  check: (level) =>
    level.doodadGroups.sorted().flatMap(([id, { name, members = {} }]) => {
      if (Object.values(members).some((weight) => weight > 0)) return [];
      const at = { table: 'doodadGroups', id };
      const even = Object.keys(members).map((kind) => [kind, 1]);
      return {
        message: `The group ${name || id} has no ${even.length > 0 ? 'weight' : 'members'}, so it paints nothing.`,
        at,
        fixes: [
          even.length > 0
            ? setting(
                'Give each member a weight of 1',
                { ...at, path: ['members'] },
                Object.fromEntries(even),
              )
            : removing('Remove the group', at),
        ],
      };
    }),
};
