import { componentSchemaOf } from '../catalog/resolveComponents';
import { kindOfNode, type GraphNode } from '../graphs/graphNode';
import { graphKindOf } from '../graphs/kinds';
import type { Catalog } from '../catalog/catalog';
import { applyEdits, type Edit, type RecordRef } from '../../records/change';
import { sectionOf } from '../../records/format';
import { valueAt, withValueAt, type Json, type JsonObject } from '../../records/json';
import { plainRecords, referencesIn, type FoundReference } from '../../records/references';
import { withoutDefaults } from '../../records/schema';
import type { Entity } from '../components/entity';
import { levelFormat, type Level } from './level';

/** The references in one record, including those in overrides and a team's own components and graphs. */
export function referencesOf(
  catalog: Catalog,
  { table, id }: RecordRef,
  record: unknown,
): FoundReference[] {
  const section = sectionOf(levelFormat, table, id);
  if (!section || section.packing) return [];
  if (table === 'graphNodes')
    return referencesIn(
      graphKindOf(catalog.config, kindOfNode(record as GraphNode)).schema,
      record as Json,
    );
  if (table !== 'entities') return referencesIn(section.schema, record as Json);
  const { components = {}, ...fields } = record as Entity;
  return [
    ...referencesIn(section.schema, fields),
    ...Object.entries(components).flatMap(([key, component]) => {
      const schema = component && componentSchemaOf(catalog, record as Entity, key);
      return schema ? referencesIn(schema, component as JsonObject, ['components', key]) : [];
    }),
  ];
}

/** A record with its references to `refersTo` renamed or, where the new name is absent, removed. */
export function retargetRecord<T>(
  catalog: Catalog,
  ref: RecordRef,
  record: T,
  refersTo: string,
  targets: ReadonlyMap<string, string | undefined>,
): T {
  let result = record;
  // Last first, so that removing a list item does not shift those still to come.
  for (const found of referencesOf(catalog, ref, record).reverse()) {
    if (found.refersTo !== refersTo || !targets.has(found.target)) continue;
    const target = targets.get(found.target);
    const held = valueAt(result, found.path);
    result = withValueAt(result, found.path, found.onKey ? undefined : target);
    if (found.onKey && target !== undefined) {
      result = withValueAt(result, [...found.path.slice(0, -1), target], held);
    }
  }
  return result === record
    ? record
    : withoutDefaults(sectionOf(levelFormat, ref.table, ref.id)!.schema, result);
}

/** Does `retargetRecord` to every record of a level. */
export function retarget(
  level: Level,
  catalog: Catalog,
  refersTo: string,
  targets: ReadonlyMap<string, string | undefined>,
): Level {
  const edits: Edit[] = [];
  for (const { table, id, record } of plainRecords(levelFormat, level)) {
    const after = retargetRecord(catalog, { table, id }, record, refersTo, targets);
    if (after !== record) edits.push({ table, id, after });
  }
  return applyEdits(level, edits);
}
