import { ROOT, type Doc } from './change';
import { sectionOf, type RecordFormat } from './format';
import type { Json, JsonObject, Path } from './json';
import { walkSchema } from './schema';
import type { TSchema } from '@sinclair/typebox';

/** A place in a record that names something else. */
export interface FoundReference {
  readonly path: Path;
  /** The schema's `refersTo`: a table, or a kind of project file. */
  readonly refersTo: string;
  readonly target: string;
  /** The reference is the key at `path`, as for the members of a doodad group. */
  readonly onKey?: boolean;
}

/** Those that a value is or has as its keys, without those inside it. */
export function forReferences(
  { refersTo, keysReferTo }: TSchema,
  value: Json,
  path: Path,
  visit: (found: FoundReference) => void,
): void {
  if (typeof value === 'string') {
    if (refersTo && value !== '') visit({ path, refersTo, target: value });
  } else if (keysReferTo && value) {
    for (const target of Object.keys(value))
      visit({ path: [...path, target], refersTo: keysReferTo, target, onKey: true });
  }
}

export function referencesIn(schema: TSchema, value: Json, at: Path = []): FoundReference[] {
  const found: FoundReference[] = [];
  const add = (reference: FoundReference): unknown => found.push(reference);
  walkSchema(schema, value, (inner, held, path) => forReferences(inner, held, path, add), at);
  return found;
}

/** A stretch of a record that one schema describes. */
export interface Part {
  readonly path: Path;
  readonly schema: TSchema;
  readonly value: Json;
  /** Its schema depends on a type or kind that it names, so reading has not checked it. */
  readonly isTyped?: boolean;
  /** It is the default in a variable's declaration, or null. An id there belongs to no level. */
  readonly isDefault?: boolean;
  /** For a component: the whole of it, with what it inherits. */
  readonly component?: JsonObject;
}

export const referencesInParts = (parts: readonly Part[]): FoundReference[] =>
  parts.flatMap(({ schema, value, path }) => referencesIn(schema, value, path));

/** Every record that is plain JSON, with its schema. Packed records hold no references by id. */
export function* plainRecords(
  format: RecordFormat,
  doc: Doc,
): Generator<{ table: string; id: string; record: Json; schema: TSchema }> {
  for (const [table, records] of Object.entries(doc)) {
    if (table !== ROOT && format.sections.get(table)?.packing) continue;
    for (const [id, record] of records) {
      const schema = sectionOf(format, table, id)?.schema;
      if (schema) yield { table, id, record: record as Json, schema };
    }
  }
}
