import { MAX_PIECES } from '../../base/limits';
import { overlap } from '../../base/math/plane';
import type { Catalog } from '../../model/catalog/catalog';
import type { GraphNode } from '../../model/graphs/graphNode';
import { rowKind } from '../../model/graphs/rowKind';
import { emptyLevel, type Level } from '../../model/level/level';
import { sameValue } from '../../records/json';
import { Table, type Difference } from '../../records/table';
import { TableIndex } from '../../records/tableIndex';
import { areaOfChangedGround } from '../terrain/groundChange';
import { recordsOf, type PieceRecords } from './pieceRecords';
import { changedPlans, sizeOfPlan, type Plan } from './plans';

/** A level with the pieces of its rows and bridges as ordinary records. */
export interface Pieces {
  /** With its prefab instances expanded. */
  readonly base: Level;
  /** `base` itself, if there are no pieces. */
  readonly level: Level;
  /** By graph node, as is `records`. */
  readonly plans: Table<Plan>;
  readonly records: Table<PieceRecords>;
  /** What the plans add up to. Past the limit, none is built. */
  readonly size: number;
}

const bare = (base: Level): Pieces => ({
  base,
  level: base,
  plans: Table.of(),
  records: Table.of(),
  size: 0,
});

const makers = new TableIndex<GraphNode>(({ kind, bridges }) =>
  kind === rowKind.kind || bridges === true ? ['any'] : [],
);

/** One table of the last level, after the edits of its base and of its pieces. */
function followed(
  name: 'entities' | 'graphNodes' | 'doodads',
  last: Pieces,
  base: Level,
  changes: readonly Difference<PieceRecords>[],
): Table<unknown> {
  const [before, after, old]: Table<unknown>[] = [last.base[name], base[name], last.level[name]];
  const edits = new Map<string, unknown>();
  for (const change of changes)
    for (const id of change.before?.[name].keys() ?? []) edits.set(id, undefined);
  for (const change of changes) {
    // A record that comes out the same stays the same object, so that readers skip it.
    for (const [id, record] of change.after?.[name] ?? [])
      edits.set(id, sameValue(record, old.get(id)) ? old.get(id) : record);
  }
  if (old === before) {
    // A table of its own lineage, so that its caches and those of the base do not take turns.
    return edits.size === 0 ? after : after.map((record) => record).with(edits);
  }
  const ofBase = before.diff(after, Object.is).map(({ id, after }) => [id, after] as const);
  const table = old.with([...ofBase, ...edits]);
  return table.size === after.size ? after : table;
}

/** Given the `last` pieces with the same catalog, the cost is that of the rows and bridges that an edit reached. */
export function layPieces(base: Level, catalog: Catalog, last?: Pieces): Pieces {
  if (last?.base === base) return last;
  if (makers.find(base.graphNodes, 'any').size === 0) return bare(base);
  const isUsable = last && last.size <= MAX_PIECES;
  const from = isUsable ? last : bare({ ...base, graphNodes: emptyLevel.graphNodes });

  const movedGround = isUsable ? areaOfChangedGround(last.base, base) : undefined;
  const moved: string[] = [];
  if (movedGround)
    from.records.forEach(({ area }, id) => void (overlap(area, movedGround) && moved.push(id)));
  const changed = changedPlans(from, base, catalog, moved);
  const plans = from.plans.with(changed);
  const size = changed.reduce(
    (sum, [id, plan]) => sum + sizeOfPlan(catalog, plan) - sizeOfPlan(catalog, from.plans.get(id)),
    from.size,
  );
  if (size > MAX_PIECES) return { ...bare(base), plans, size };

  const changes = Array.from(new Set([...changed.map(([id]) => id), ...moved]), (id) => {
    const plan = plans.get(id);
    return { id, before: from.records.get(id), after: plan && recordsOf(base, catalog, plan) };
  });
  const tables = (['entities', 'graphNodes', 'doodads'] as const)
    .map((name) => [name, followed(name, from, base, changes)] as const)
    .filter(([name, table]) => table !== base[name]);
  return {
    base,
    level: tables.length > 0 ? { ...base, ...Object.fromEntries(tables) } : base,
    plans,
    records: from.records.with(changes.map(({ id, after }) => [id, after])),
    size,
  };
}
