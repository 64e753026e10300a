import type { TSchema } from '@sinclair/typebox';
import { ROOT, type Doc } from './change';
import type { Json, JsonObject } from './json';
import { Table } from './table';

/** A top-level key of a record file: either one record, or a table of them. */
export interface Section {
  readonly name: string;
  readonly kind: 'record' | 'table';
  readonly description: string;
  /** The schema of one record. */
  readonly schema: TSchema;
  /** How many levels of a record are spread over lines. The rest is written on one. */
  readonly expand?: number;
  /** For a table whose ids carry meaning, such as a chunk's coordinates. */
  readonly ids?: { readonly pattern: RegExp; readonly example: string };
  readonly packing?: Packing;
}

/** Reads the records of a table that holds `PackedRecord`s. */
export interface Packing {
  /** From JSON that fits the schema. Throws an `InputError` if the data is damaged. */
  decode(json: Json): unknown;
  /** A fast path for sound, canonical text. Gives up on anything else. */
  scan(text: string, start: number): { value: unknown; end: number } | undefined;
}

/** Turns a whole file of one format version into the next. */
export type Migration = (file: JsonObject) => JsonObject;

export interface RecordFormat<D extends Doc = Doc> {
  /** Such as "level", for files named `*.level.json`. */
  readonly name: string;
  readonly version: number;
  /** The first leads from version 1 to 2, and so on. */
  readonly migrations: readonly Migration[];
  /** In the order they are written. */
  readonly sections: ReadonlyMap<string, Section>;
  readonly empty: D;
}

export function defineFormat<D extends Doc>(definition: {
  name: string;
  sections: readonly Section[];
  migrations?: readonly Migration[];
}): RecordFormat<D> {
  const { name, sections, migrations = [] } = definition;
  const version = migrations.length + 1;
  const tables = sections.filter(({ kind }) => kind === 'table');
  const empty: Doc = {
    [ROOT]: Table.of([['format', version]]),
    ...Object.fromEntries(tables.map((table) => [table.name, Table.of()])),
  };
  const byName = new Map(sections.map((section) => [section.name, section]));
  return { name, version, migrations, sections: byName, empty: empty as D };
}

/** The section that describes a record, unless it is a top-level key that we do not know. */
export const sectionOf = (format: RecordFormat, table: string, id: string): Section | undefined =>
  format.sections.get(table === ROOT ? id : table);

export const isTable = (format: RecordFormat, key: string): boolean =>
  format.sections.get(key)?.kind === 'table';

/** Orders top-level keys: `format`, then keys that we do not know, then the sections. */
export function rankOf(format: RecordFormat, key: string): number {
  return key === 'format' ? -2 : [...format.sections.keys()].indexOf(key);
}
