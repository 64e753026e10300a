import { compareText } from '../base/text';
import { ROOT, type Doc } from './change';
import { isTable, rankOf, sectionOf, type RecordFormat } from './format';
import { commentsAround, commentsIn } from './notes';
import type { ParsedText } from './parsedText';
import { sourceOf, type Piece } from './pieces';
import { commentLines, INDENT, writeRecord } from './writeRecord';

/** Where a record's comments and spelling come from: the text it was read from. */
export interface Origin extends Pick<ParsedText<Doc>, 'find' | 'closerOf'> {
  readonly pieces: { readonly all: readonly Piece[] };
}

/** Supplies the parts of a file, from one origin or, in a merge, from several. */
export interface TextSource {
  member(table: string, id: string, record: unknown): string;
  /** The comments at a place that belongs to no record. */
  comments(read: (origin: Origin) => string[]): readonly string[];
}

export const indentOf = (table: string): string => (table === ROOT ? INDENT : INDENT + INDENT);

/** Git conflicts on adjacent lines, so a blank line stands between the records of a table. */
export const gapBefore = (table: string, first: boolean): string =>
  (first || table === ROOT ? '\n' : '\n\n') + indentOf(table);

export const compareKeys = (format: RecordFormat, table: string, a: string, b: string): number =>
  (table === ROOT ? rankOf(format, a) - rankOf(format, b) : 0) || compareText(a, b);

/** `"id": value`, after its comments. */
export function writeMember(
  format: RecordFormat,
  table: string,
  id: string,
  record: unknown,
  origin?: Origin,
): string {
  const piece = origin?.find(table, id);
  const indent = indentOf(table);
  const source = piece?.kind === 'record' ? sourceOf(piece) : undefined;
  const value = writeRecord(sectionOf(format, table, id), record, indent, source);
  return labelled(table, id, value, commentsAt(piece));
}

export const labelled = (
  table: string,
  id: string,
  value: string,
  comments: readonly string[],
): string => `${commentLines(comments, indentOf(table))}${JSON.stringify(id)}: ${value}`;

export const commentsAt = (piece: Piece | undefined): string[] =>
  piece ? commentsAround(piece) : [];

export const textSourceOf = (format: RecordFormat, origin?: Origin): TextSource => ({
  member: (table, id, record) => writeMember(format, table, id, record, origin),
  comments: (read) => (origin ? read(origin) : []),
});

function writeBraces(
  table: string,
  members: readonly string[],
  closing: readonly string[],
): string {
  const body = members.map((member, index) => gapBefore(table, index === 0) + member).join(',');
  const comments = closing.map((comment) => gapBefore(table, true) + comment).join('');
  return `{${body}${comments}\n${table === ROOT ? '' : INDENT}}`;
}

/** `"table": {…}`, or nothing for an empty table without comments. */
export function writeTable(
  table: string,
  records: readonly (readonly [string, unknown])[],
  textSource: TextSource,
): string | undefined {
  const before = textSource.comments((origin) => commentsAt(origin.find(ROOT, table)));
  const closing = textSource.comments((origin) => commentsAt(origin.closerOf(table)));
  if (records.length + before.length + closing.length === 0) return undefined;
  const members = records.map(([id, record]) => textSource.member(table, id, record));
  return labelled(ROOT, table, writeBraces(table, members, closing), before);
}

/** Puts a document's records in the canonical order, with the canonical gaps between them. */
export function layOutDocument(format: RecordFormat, doc: Doc, textSource: TextSource): string {
  const tables = Object.keys(doc).filter((name) => name !== ROOT);
  const members = [...[...doc[ROOT]].map(([id]) => id), ...tables]
    .sort((a, b) => compareKeys(format, ROOT, a, b))
    .flatMap((key) =>
      isTable(format, key)
        ? (writeTable(key, doc[key].sorted(), textSource) ?? [])
        : textSource.member(ROOT, key, doc[ROOT].get(key)),
    );
  const atEnd = (part: (end: Piece) => string): readonly string[] =>
    textSource.comments(({ pieces }) => commentsIn(part(pieces.all.at(-1)!)));
  const header = textSource.comments(({ pieces }) => commentsIn(pieces.all[0].text));
  const closing = atEnd(({ text, valueAt }) => text.slice(0, valueAt));
  const footer = atEnd(({ text, valueEnd }) => text.slice(valueEnd));
  return `${commentLines(header, '')}${writeBraces(ROOT, members, closing)}\n${commentLines(footer, '')}`;
}

/** The canonical text of a document, with the comments of the text it came from, if any. */
export const writeDocument = (format: RecordFormat, doc: Doc, origin?: Origin): string =>
  layOutDocument(format, doc, textSourceOf(format, origin));
