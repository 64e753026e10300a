import { compareText } from '../text';
import { ROOT, type Doc } from './change';
import { isTable, rankOf, sectionOf, type RecordFormat } from './format';
import { commentsAround, commentsIn } from './notes';
import type { ParsedText } from './parsedText';
import { sourceOf } from './pieces';
import { commentLines, INDENT, writeRecord } from './writeRecord';

/** Where a record's comments and spelling come from: the text it was read from. */
export type Origin = Pick<ParsedText<Doc>, 'find' | 'closerOf' | 'pieces'>;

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
  return `${commentLines(piece ? commentsAround(piece) : [], indent)}${JSON.stringify(id)}: ${value}`;
}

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
  format: RecordFormat,
  table: string,
  records: readonly (readonly [string, unknown])[],
  origin?: Origin,
): string | undefined {
  const [before, closing] = [origin?.find(ROOT, table), origin?.closerOf(table)].map((piece) =>
    piece ? commentsAround(piece) : [],
  );
  if (records.length + before.length + closing.length === 0) return undefined;
  const members = records.map(([id, record]) => writeMember(format, table, id, record, origin));
  return `${commentLines(before, INDENT)}${JSON.stringify(table)}: ${writeBraces(table, members, closing)}`;
}

/** The canonical text of a document, with the comments of the text it came from, if any. */
export function writeDocument(format: RecordFormat, doc: Doc, origin?: Origin): string {
  const tables = Object.keys(doc).filter((name) => name !== ROOT);
  const members = [...[...doc[ROOT]].map(([id]) => id), ...tables]
    .sort((a, b) => compareKeys(format, ROOT, a, b))
    .flatMap((key) =>
      isTable(format, key)
        ? (writeTable(format, key, doc[key].sorted(), origin) ?? [])
        : writeMember(format, ROOT, key, doc[ROOT].get(key), origin),
    );
  const [start, end] = [origin?.pieces.all[0], origin?.pieces.all.at(-1)];
  const header = commentLines(commentsIn(start?.text ?? ''), '');
  const closing = commentsIn(end?.text.slice(0, end.valueAt) ?? '');
  const footer = commentLines(commentsIn(end?.text.slice(end.valueEnd) ?? ''), '');
  return `${header}${writeBraces(ROOT, members, closing)}\n${footer}`;
}
