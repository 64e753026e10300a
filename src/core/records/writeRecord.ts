import type { TSchema } from '@sinclair/typebox';
import { compareText } from '../base/text';
import type { Section } from './format';
import { definedKeys, isObject, sameValue, toJson, type Json, type JsonObject } from './json';
import { commentsIn, commentsInside, readNotes, type Notes } from './notes';
import { childSchema, variantOf } from './schema';

export const INDENT = '  ';

/**
 * Whether the project knows a value of a kind that the format does not. It is then laid out like the
 * rest, though its numbers and text keep their spelling.
 */
export type IsDeclared = (value: Json) => boolean;

interface Layout {
  readonly indent: string;
  /** How many more levels are spread over lines. */
  readonly expand: number;
  /** Lists are spread too, as for a cell of doodads. */
  readonly expandLists: boolean;
  readonly isDeclared?: IsDeclared;
  /** Within a value that `isDeclared` accepts. */
  readonly isDeclaredElsewhere?: boolean;
}

/**
 * The canonical text of a record. `old` is its text so far, or the notes of that. Its comments are
 * kept, as is the spelling of whatever the schema does not know.
 */
export function writeRecord(
  section: Section | undefined,
  record: unknown,
  indent: string,
  old?: string | Notes,
  isDeclared?: IsDeclared,
): string {
  const packed = section?.packing !== undefined;
  const notes = typeof old === 'string' ? notesIn(section, old) : old;
  const layout = { indent, expand: section?.expand ?? 0, expandLists: packed, isDeclared };
  return writeValue(toJson(record), section?.schema, notes, layout);
}

/** Packed records have no unknown keys, so only a comment makes their text worth reading. */
export const notesIn = (section: Section | undefined, source: string): Notes | undefined =>
  section?.packing && commentsIn(source).length === 0 ? undefined : readNotes(source);

export const commentLines = (comments: readonly string[], indent: string): string =>
  comments.map((comment) => `${comment}\n${indent}`).join('');

export const atLineEnd = (comments: readonly string[] = []): string =>
  comments.map((comment) => ` ${comment}`).join('');

function writeValue(
  value: Json,
  declared: TSchema | undefined,
  notes: Notes | undefined,
  layout: Layout,
): string {
  // A vector or a doodad, of which a level has very many.
  if (!notes && !(layout.expandLists && layout.expand > 0) && isFlatList(value))
    return `[${value.map(writeScalar).join(', ')}]`;
  const variant = variantOf(declared);
  const schema = variant ? variant(value) : declared;
  const isDeclaredElsewhere =
    layout.isDeclaredElsewhere || (variant && !schema && layout.isDeclared?.(value));
  const keepsSpelling = !schema && !(isDeclaredElsewhere && typeof value === 'object');
  if (notes?.source && keepsSpelling && sameValue(notes.value(), value)) return notes.source;
  if (typeof value !== 'object' || value === null) {
    return commentLines(notes ? commentsInside(notes) : [], layout.indent) + writeScalar(value);
  }

  const keys = isObject(value) ? orderedKeys(value, schema ?? declared) : [...value.keys()];
  const unused = new Map(notes?.children);
  const indent = layout.indent + INDENT;
  const inner = { ...layout, indent, expand: layout.expand - 1, isDeclaredElsewhere };
  const members = keys.map((key, index) => {
    const child = (value as Record<string, Json>)[key];
    const childNotes = notes && takeNotes(unused, key, child, notes.children.size === keys.length);
    const label = typeof key === 'string' ? `${JSON.stringify(key)}: ` : '';
    const text = writeValue(child, childSchema(schema ?? declared, key), childNotes, inner);
    const member = label + text + (index < keys.length - 1 ? ',' : '');
    return childNotes
      ? commentLines(childNotes.before, indent) + member + atLineEnd(childNotes.after)
      : member;
  });

  // The comments of a removed key stay in the record, at its end.
  const closing = notes ? commentsInside({ ...notes, opening: [], children: unused }) : [];
  const [open, close] = isObject(value) ? '{}' : '[]';
  const spread = layout.expand > 0 && members.length > 0 && (isObject(value) || layout.expandLists);
  if (!spread && !(notes && commentsInside(notes).length > 0)) {
    return open + members.join(' ') + close;
  }
  const lines = [...members, ...closing].map((line) => `\n${indent}${line}`).join('');
  return `${open}${atLineEnd(notes?.opening)}${lines}\n${layout.indent}${close}`;
}

const isFlatList = (value: Json): value is readonly Json[] =>
  Array.isArray(value) && value.every((item) => typeof item !== 'object');

function writeScalar(value: Json): string {
  if (typeof value !== 'number') return JSON.stringify(value);
  if (!Number.isFinite(value)) throw new RangeError(`${value} cannot be written as JSON.`);
  return String(value);
}

/** The schema's own keys in its order, then the rest sorted. */
function orderedKeys(object: JsonObject, schema: TSchema | undefined): string[] {
  const known = Object.keys(schema?.properties ?? {});
  const keys = definedKeys(object);
  return [
    ...known.filter((key) => keys.includes(key)),
    ...keys.filter((key) => !known.includes(key)).sort(compareText),
  ];
}

/** When a list has grown or shrunk, an item's notes follow its value rather than its index. */
export function takeNotes(
  unused: Map<string | number, Notes>,
  key: string | number,
  value: Json,
  sameLength: boolean,
): Notes | undefined {
  const match =
    typeof key === 'string' || sameLength
      ? key
      : [...unused].find(([, notes]) => sameValue(notes.value(), value))?.[0];
  if (match === undefined) return undefined;
  const notes = unused.get(match);
  unused.delete(match);
  return notes;
}
