import { isIdPath, PLAYER_ID, rootOfIdPath } from '../../base/ids';
import { memoized } from '../../base/memo';
import type { Catalog } from '../catalog/catalog';
import { applyEdits, type Doc, type Edit, type RecordRef } from '../../records/change';
import { sectionOf } from '../../records/format';
import { valueAt, withValueAt } from '../../records/json';
import { plainRecords, referencesInParts, type FoundReference } from '../../records/references';
import { withoutDefaults } from '../../records/schema';
import { Table } from '../../records/table';
import { TableIndex } from '../../records/tableIndex';
import { levelFormat, type Level } from './level';
import { levelParts } from './levelParts';

/** The references in one record, including those in overrides and a team's own components and graphs. */
export function referencesOf(catalog: Catalog, ref: RecordRef, record: unknown): FoundReference[] {
  if (levelFormat.sections.get(ref.table)?.packing) return [];
  return referencesInParts(levelParts(catalog, ref, record));
}

/** The references of a record to entities and graph nodes of its own level. */
export const linksOfRecord = (catalog: Catalog, table: string, record: unknown): FoundReference[] =>
  referencesOf(catalog, { table, id: '' }, record).filter(
    ({ refersTo, target }) =>
      refersTo === 'graphNodes' || (refersTo === 'entities' && target !== PLAYER_ID),
  );

type Targets = ReadonlyMap<string, string | undefined>;

/** What is to become of a reference. A path into a prefab instance goes where the instance goes. */
function retargeted(
  found: FoundReference,
  refersTo: string,
  targets: Targets,
): { target?: string } | undefined {
  if (found.refersTo === refersTo && targets.has(found.target))
    return { target: targets.get(found.target) };
  const isPath = ['entities', 'graphNodes'].includes(found.refersTo) && isIdPath(found.target);
  const root = rootOfIdPath(found.target);
  if (!isPath || refersTo !== 'entities' || !targets.has(root)) return undefined;
  const instance = targets.get(root);
  return { target: instance && instance + found.target.slice(root.length) };
}

/** A record with its references to `refersTo` renamed or, where the new name is absent, removed. */
export function retargetRecord<T>(
  catalog: Catalog,
  ref: RecordRef,
  record: T,
  refersTo: string,
  targets: Targets,
): T {
  let result = record;
  // Last first, so that removing a list item does not shift those still to come.
  for (const found of referencesOf(catalog, ref, record).reverse()) {
    const outcome = retargeted(found, refersTo, targets);
    if (!outcome) continue;
    const { target } = outcome;
    const held = valueAt(result, found.path);
    result = withValueAt(result, found.path, found.onKey ? undefined : target);
    if (found.onKey && target !== undefined) {
      const path = [...found.path.slice(0, -1), target];
      const there = valueAt(result, path);
      // Two members of a group that become one keep their share between them.
      const isSum = typeof held === 'number' && typeof there === 'number';
      result = withValueAt(result, path, isSum ? held + there : held);
    }
  }
  return result === record
    ? record
    : withoutDefaults(sectionOf(levelFormat, ref.table, ref.id)!.schema, result);
}

/** The tables that hold records by the thousand. */
const INDEXED = ['entities', 'graphNodes'] as const;

/** Finds records by the first step of whatever they name. */
const referrersOf = memoized((catalog: Catalog) =>
  INDEXED.map(
    (table) =>
      new TableIndex<unknown>((record) =>
        referencesOf(catalog, { table, id: '' }, record).map(({ target }) => rootOfIdPath(target)),
      ),
  ),
);

/** The level without the entities and graph nodes that name none of the targets. */
function mayReferTo(level: Level, catalog: Catalog, targets: Targets): Doc {
  const tables = INDEXED.map((name, at) => {
    const table: Table<unknown> = level[name];
    const ids = [...targets.keys()].flatMap((target) => [
      ...referrersOf(catalog)[at].find(table, rootOfIdPath(target)),
    ]);
    return [name, Table.of(ids.map((id) => [id, table.get(id)]))];
  });
  return { ...level, ...Object.fromEntries(tables) };
}

/** Does `retargetRecord` to every record of a level. */
export function retarget(
  level: Level,
  catalog: Catalog,
  refersTo: string,
  targets: Targets,
): Level {
  const edits: Edit[] = [];
  for (const { table, id, record } of plainRecords(
    levelFormat,
    mayReferTo(level, catalog, targets),
  )) {
    const after = retargetRecord(catalog, { table, id }, record, refersTo, targets);
    if (after !== record) edits.push({ table, id, after });
  }
  return applyEdits(level, edits);
}
