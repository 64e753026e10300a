import { levelFormat } from '../../core/model/level';
import { applyEdits, Id, withoutDefaults } from '../../core/records';
import type { Draft } from './draft';
import type * as Api from './types';
import { checked, wrongValue } from './values';

const ID = Id();

export function tableMethods(draft: Draft, table: 'doodadGroups' | 'scatterRules'): Api.Table {
  const { schema } = levelFormat.sections.get(table)!;
  return draft.naming<Api.Table>({
    ids: () => draft.level[table].sorted().map(([id]) => id),

    get: (id) => structuredClone(draft.level[table].get(id)),

    set(id, fields) {
      checked(ID, id, [table, String(id)]);
      const after = withoutDefaults(schema, checked(schema, fields, [table, id]));
      draft.level = applyEdits(draft.level, [{ table, id, after }]);
    },

    remove(id) {
      if (!draft.level[table].has(id)) throw wrongValue([table], `There is no "${id}".`);
      const erasures = [...draft.level.scatterErasures]
        .filter(([, { rule }]) => table === 'scatterRules' && rule === id)
        .map(([id]) => ({ table: 'scatterErasures', id }));
      draft.level = applyEdits(draft.level, [{ table, id }, ...erasures]);
    },
  });
}
