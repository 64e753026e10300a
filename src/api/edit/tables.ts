import { withoutGroup, withoutScatterRule } from '../../core/edit/scatter';
import { withoutPaintable, withPaintable, type PaintableTable } from '../../core/edit/terrain';
import { levelFormat, type Level } from '../../core/model/level';
import { applyEdits, Id, withoutDefaults } from '../../core/records';
import type { Draft } from './draft';
import type * as Api from './types';
import { checked, wrongValue } from './values';

type PlantingTable = 'doodadGroups' | 'scatterRules';

/** What else a table's records bring and take with them. */
interface Upkeep {
  /** The level to set a record in. */
  ready(id: string): Level;
  without(id: string): Level;
}

const ID = Id();

function methodsOf(draft: Draft, table: PlantingTable | PaintableTable, upkeep: Upkeep): Api.Table {
  const { schema } = levelFormat.sections.get(table)!;
  return draft.naming<Api.Table>({
    ids: () => draft.level[table].sorted().map(([id]) => id),

    get: (id) => structuredClone(draft.level[table].get(id)),

    set(id, fields) {
      checked(ID, id, [table, String(id)]);
      const after = withoutDefaults(schema, checked(schema, fields, [table, id]));
      draft.level = applyEdits(upkeep.ready(id), [{ table, id, after }]);
    },

    remove(id) {
      if (!draft.level[table].has(id)) throw wrongValue([table], `There is no "${id}".`);
      draft.level = upkeep.without(id);
    },
  });
}

export const tableMethods = (draft: Draft, table: PlantingTable): Api.Table =>
  methodsOf(draft, table, {
    ready: () => draft.level,
    without: (id) =>
      (table === 'doodadGroups' ? withoutGroup : withoutScatterRule)(draft.level, id),
  });

export const paintableMethods = (draft: Draft, table: PaintableTable): Api.Table =>
  methodsOf(draft, table, {
    ready: (id) => withPaintable(draft.level, table, id),
    without: (id) => withoutPaintable(draft.level, draft.catalog, table, id),
  });
