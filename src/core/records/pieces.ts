import type { Span, TextEdit } from '../base/text';
import { ROOT } from './change';
import { isTable, type RecordFormat } from './format';
import type { Json, Path } from './json';
import { CUT_SHORT, readKey, skipTrivia, JsonSyntaxError } from './scanner';

/** Something wrong inside one record. */
export interface RecordProblem {
  readonly message: string;
  readonly path: Path;
  /** The key at `path` is at fault, not its value. */
  readonly onKey?: boolean;
  /** Where it is not `schema`. */
  readonly code?: string;
  /** The value that was most likely meant. */
  readonly meant?: Json;
}

/** A syntax error that reading has recovered from. Its offsets are within its piece. */
export interface SyntaxProblem extends Span {
  readonly code: 'syntax' | 'duplicate-key' | 'conflict-markers';
  readonly message: string;
  readonly repairs?: readonly (TextEdit & { readonly label: string })[];
}

export interface Reading {
  /** When the record has faults, it is absent or holds only what is sound. */
  readonly value?: unknown;
  readonly problems?: readonly RecordProblem[];
}

/**
 * A stretch of a record file, with the white space and comments before it and the comma after it:
 * one record, or the opening or closing brace of a table or of the file.
 */
export interface Piece {
  readonly kind: 'start' | 'open' | 'record' | 'close' | 'end' | 'junk';
  /** `ROOT` for all that is top-level, including the braces of a table. */
  readonly table: string;
  /** The key; for the braces of a table, its name. */
  readonly id: string;
  readonly text: string;
  /** Offsets within `text`. */
  readonly keyAt: number;
  readonly valueAt: number;
  readonly valueEnd: number;
  readonly comma: boolean;
  readonly reading: Reading;
  /** Only a `RecoveredText` has these, and pieces of junk. */
  readonly syntaxProblems?: readonly SyntaxProblem[];
  /** Kept by `PieceList`. */
  anchor: number;
}

/**
 * The context for parsing part of a file: the piece before it, and the last piece that it replaces.
 */
export interface Run {
  readonly preceding?: Piece;
  readonly last: Piece;
}

export type RecordReader = (
  text: string,
  start: number,
  table: string,
  id: string,
) => { reading: Reading; end: number };

const NOTHING: Reading = {};

export const sourceOf = (piece: Piece): string => piece.text.slice(piece.valueAt, piece.valueEnd);

export const tableAfter = (piece: Piece): string =>
  piece.kind === 'open' ? piece.id : piece.table;
export const acceptsMember = ({ kind, comma }: Piece): boolean =>
  comma || kind === 'open' || kind === 'start';

/** Whether the same text would be cut into the same pieces after either of the two. */
export const leadToSameState = (a: Piece, b: Piece): boolean =>
  (a.kind === 'end') === (b.kind === 'end') &&
  tableAfter(a) === tableAfter(b) &&
  acceptsMember(a) === acceptsMember(b);

/** Cuts text into pieces. It may be any run of whole pieces, given the one that comes before. */
export function cutIntoPieces(
  format: RecordFormat,
  text: string,
  readRecord: RecordReader,
  preceding?: Piece,
): Piece[] {
  const pieces: Piece[] = [];
  let start = 0;

  function add(
    kind: Piece['kind'],
    table: string,
    id: string,
    keyAt: number,
    valueAt: number,
    valueEnd: number,
    reading = NOTHING,
  ): Piece {
    const next = kind === 'start' || kind === 'open' ? valueEnd : skipTrivia(text, valueEnd);
    const comma = (kind === 'record' || kind === 'close') && text[next] === ',';
    if (kind === 'end' && next < text.length) {
      throw new JsonSyntaxError('There is more text after the closing } of the file.', next);
    }
    const end = comma ? next + 1 : kind === 'end' ? next : valueEnd;
    const piece: Piece = {
      kind,
      table,
      id,
      text: text.slice(start, end),
      keyAt: keyAt - start,
      valueAt: valueAt - start,
      valueEnd: valueEnd - start,
      comma,
      reading,
      anchor: 0,
    };
    pieces.push(piece);
    start = end;
    return piece;
  }

  function addStart(): Piece {
    const at = skipTrivia(text, text.startsWith('\ufeff') ? 1 : 0);
    if (at === text.length) {
      throw new JsonSyntaxError(
        `The file is empty. A ${format.name} needs at least {"format": 1}.`,
        0,
      );
    }
    if (text[at] !== '{') {
      throw new JsonSyntaxError(`A ${format.name} is a JSON object, so it starts with {.`, at);
    }
    return add('start', ROOT, '', at, at, at + 1);
  }

  function expect(symbol: string, at: number, message: string): void {
    if (text[at] !== symbol) throw new JsonSyntaxError(at < text.length ? message : CUT_SHORT, at);
  }

  function addNext(previous: Piece): Piece {
    const table = tableAfter(previous);
    const at = skipTrivia(text, start);
    if (text[at] === '}') {
      return table === ROOT
        ? add('end', ROOT, '', at, at, at + 1)
        : add('close', ROOT, table, at, at, at + 1);
    }
    expect('"', at, 'A key in double quotes, or a closing }, is expected here.');
    const key = readKey(text, at);
    if (!acceptsMember(previous)) {
      throw new JsonSyntaxError('A comma is missing before this.', at, key.end - at);
    }
    const id = key.value as string;
    const colon = skipTrivia(text, key.end);
    expect(':', colon, 'A colon is missing after the key.');
    const valueAt = skipTrivia(text, colon + 1);
    if (table === ROOT && text[valueAt] === '{' && isTable(format, id)) {
      return add('open', ROOT, id, at, valueAt, valueAt + 1);
    }
    const { reading, end } = readRecord(text, valueAt, table, id);
    return add('record', table, id, at, valueAt, end, reading);
  }

  let last = preceding ?? addStart();
  while (start < text.length) last = addNext(last);
  return pieces;
}
