import { compareText } from '../base/text';
import { ROOT, type Doc, type Member } from './change';
import { isTable, rankOf, sectionOf, type RecordFormat } from './format';
import { commentsAround, commentsIn, leadOf, lineEndComments } from './notes';
import type { ParsedText } from './parsedText';
import { sourceOf, type Piece } from './pieces';
import { atLineEnd, commentLines, INDENT, writeRecord, type IsDeclared } from './writeRecord';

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
  origin?: Pick<Origin, 'find'>,
  isDeclared?: IsDeclared,
): string {
  const piece = origin?.find(table, id);
  const indent = indentOf(table);
  const source = piece?.kind === 'record' ? sourceOf(piece) : undefined;
  const value = writeRecord(sectionOf(format, table, id), record, indent, source, isDeclared);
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

const textSourceOf = (
  format: RecordFormat,
  origin?: Origin,
  isDeclared?: IsDeclared,
): TextSource => ({
  member: (table, id, record) => writeMember(format, table, id, record, origin, isDeclared),
  comments: (read) => (origin ? read(origin) : []),
});

/** A record's member, with the comments that it has in `origin`. */
export type MemberWriter = (table: string, id: string, record: unknown) => Member;

export function memberWriter(format: RecordFormat, origin: Origin): MemberWriter {
  const lineEnds = lineEndComments(origin.pieces.all);
  return (table, id, record) => ({
    text: writeMember(format, table, id, record, origin),
    lineEnd: lineEnds.get(origin.find(table, id)!),
  });
}

type LineEndReader = (find: (origin: Origin) => Piece | undefined) => readonly string[];

/** Most files have no comment at the end of a line, and then no record is looked up. */
function lineEndReader(textSource: TextSource): LineEndReader {
  const known = new Map<Origin, Map<Piece, string[]>>();
  textSource.comments((origin) => (known.set(origin, lineEndComments(origin.pieces.all)), []));
  if ([...known.values()].every(({ size }) => size === 0)) return () => [];
  return (find) => textSource.comments((origin) => known.get(origin)!.get(find(origin)!) ?? []);
}

export const memberLine = ({ text, lineEnd }: Member, isLast: boolean): string =>
  text + (isLast ? '' : ',') + atLineEnd(lineEnd);

export function writeBraces(
  table: string,
  members: readonly Member[],
  opening: readonly string[] = [],
  closing: readonly string[] = [],
): string {
  const body = members
    .map((member, at) => gapBefore(table, at === 0) + memberLine(member, at === members.length - 1))
    .join('');
  const comments = closing.map((comment) => gapBefore(table, true) + comment).join('');
  return `{${atLineEnd(opening)}${body}${comments}\n${table === ROOT ? '' : INDENT}}`;
}

/** Puts a document's records in the canonical order, with the canonical gaps between them. */
export function layOutDocument(format: RecordFormat, doc: Doc, textSource: TextSource): string {
  const lineEndOf = lineEndReader(textSource);
  const memberOf: MemberWriter = (table, id, record) => ({
    text: textSource.member(table, id, record),
    lineEnd: lineEndOf((origin) => origin.find(table, id)),
  });

  /** `"table": {…}`, or nothing for an empty table without comments. */
  function tableOf(table: string): Member[] {
    const before = textSource.comments((origin) => commentsAt(origin.find(ROOT, table)));
    const opening = lineEndOf((origin) => origin.find(ROOT, table));
    const closing = textSource.comments((origin) => commentsAt(origin.closerOf(table)));
    const lineEnd = lineEndOf((origin) => origin.closerOf(table));
    const members = doc[table].sorted().map(([id, record]) => memberOf(table, id, record));
    if ([members, before, opening, closing, lineEnd].every(({ length }) => length === 0)) return [];
    const braces = writeBraces(table, members, opening, closing);
    return [{ text: labelled(ROOT, table, braces, before), lineEnd }];
  }

  const tables = Object.keys(doc).filter((name) => name !== ROOT);
  const members = [...[...doc[ROOT]].map(([id]) => id), ...tables]
    .sort((a, b) => compareKeys(format, ROOT, a, b))
    .flatMap((key) =>
      isTable(format, key) ? tableOf(key) : memberOf(ROOT, key, doc[ROOT].get(key)),
    );
  const atEnd = (part: (end: Piece) => string): readonly string[] =>
    textSource.comments(({ pieces }) => commentsIn(part(pieces.all.at(-1)!)));
  const header = textSource.comments(({ pieces }) => commentsIn(pieces.all[0].text));
  const opening = lineEndOf(({ pieces }) => pieces.all[0]);
  const closing = atEnd((end) => end.text.slice(leadOf(end).length, end.valueAt));
  const footer = atEnd(({ text, valueEnd }) => text.slice(valueEnd));
  return `${commentLines(header, '')}${writeBraces(ROOT, members, opening, closing)}\n${commentLines(footer, '')}`;
}

/** The canonical text of a document, with the comments of the text it came from, if any. */
export const writeDocument = (
  format: RecordFormat,
  doc: Doc,
  origin?: Origin,
  isDeclared?: IsDeclared,
): string => layOutDocument(format, doc, textSourceOf(format, origin, isDeclared));
