import { isIdPath, PLAYER_ID, rootOfIdPath } from '../../base/ids';
import { CHUNK_OWNERS, parseChunkId } from '../../model/heightfield/channel';
import { levelFormat } from '../../model/level/level';
import { referencesOf } from '../../model/level/levelReferences';
import type { NodeRecord } from '../../model/nodes/nodeDoc';
import type { Catalog } from '../../model/catalog/catalog';
import type { Doc, RecordRef } from '../../records/change';
import { isTable, sectionOf, type RecordFormat } from '../../records/format';
import type { Json, Path } from '../../records/json';
import { referencesIn, type FoundReference } from '../../records/references';
import { withoutDefaults } from '../../records/schema';
import { scriptNodes } from '../../model/scripts/registry';
import { registryOf } from '../../model/config/config';
import { fileKinds, type FileKind as CheckedKind } from '../context/fileKinds';

/** What it takes to understand a record file. */
export interface FileKind {
  readonly format: RecordFormat;
  /** It gives the types of overridden components, and of the team's own. */
  readonly catalog: Catalog;
}

/** A reference to another record of the same file. A path into a prefab instance is one to that instance. */
export interface Link extends RecordRef {
  /** Where the referring record holds it. Empty if that record's id does. */
  readonly path: Path;
  /** The referring record is deleted along with this one: a child, a wire or a layer's chunk. */
  readonly owner: boolean;
}

export const keyOf = ({ table, id }: RecordRef): string => `${table}/${id}`;
export const refOf = (key: string): RecordRef => ({
  table: key.slice(0, key.indexOf('/')),
  id: key.slice(key.indexOf('/') + 1),
});

/** Whether a table holds records that people edit field by field. */
export const isPlain = ({ format }: FileKind, table: string): boolean =>
  table !== 'conflicts' && !format.sections.get(table)?.packing;

/** The kind of file as the rules know it. */
export const checkedKindOf = ({ format }: FileKind): CheckedKind =>
  Object.values(fileKinds).find((kind) => kind.format === format)!;

export const recordAt = (doc: Doc, { table, id }: RecordRef): unknown => doc[table]?.get(id);

/** A record without the defaults that someone may have spelled out. */
export function tidied<T>(format: RecordFormat, { table, id }: RecordRef, record: T): T {
  const schema = sectionOf(format, table, id)?.schema;
  return schema ? withoutDefaults(schema, record) : record;
}

function referencesAt(
  { format, catalog }: FileKind,
  ref: RecordRef,
  record: unknown,
): FoundReference[] {
  if (format === levelFormat) return referencesOf(catalog, ref, record);
  if (ref.table === 'nodes') {
    const { type, values = {} } = record as NodeRecord;
    const settings = scriptNodes(registryOf(catalog.config)).get(type)?.settings;
    return settings ? referencesIn(settings, values, ['values']) : [];
  }
  const schema = sectionOf(format, ref.table, ref.id)?.schema;
  return schema ? referencesIn(schema, record as Json) : [];
}

/** The player is made when play starts, so it is never a record. */
const namesPlayer = ({ target, path }: FoundReference): boolean =>
  target === PLAYER_ID && path.includes('components');

export function linksOf(kind: FileKind, ref: RecordRef, record: unknown): Link[] {
  if (record === undefined) return [];
  const owners = CHUNK_OWNERS[ref.table];
  if (owners) return [{ table: owners, id: parseChunkId(ref.id).owner, path: [], owner: true }];
  const required: string[] = sectionOf(kind.format, ref.table, ref.id)?.schema.required ?? [];
  return referencesAt(kind, ref, record)
    .filter((found) => isTable(kind.format, found.refersTo) && !namesPlayer(found))
    .map(({ refersTo, target, path }) => ({
      table: isIdPath(target) ? 'entities' : refersTo,
      id: rootOfIdPath(target),
      path,
      owner: path.length === 1 && ['parent', ...required].includes(String(path[0])),
    }));
}

/** Every link in a document, with the record that holds it. */
export function* linksIn(kind: FileKind, doc: Doc): Generator<{ from: RecordRef; link: Link }> {
  for (const [table, records] of Object.entries(doc)) {
    for (const [id, record] of records) {
      const from = { table, id };
      for (const link of linksOf(kind, from, record)) yield { from, link };
    }
  }
}
