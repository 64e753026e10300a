import { ROOT } from '../change';
import { conflictMarkerProblems } from '../conflictMarkers';
import { isTable, type RecordFormat } from '../format';
import type { Json } from '../json';
import {
  acceptsMember,
  cutIntoPieces,
  tableAfter,
  type SyntaxProblem,
  type Piece,
  type Reading,
  type RecordReader,
  type Run,
} from '../pieces';
import { skipTrivia, JsonSyntaxError } from '../scanner';
import { syntaxProblemOf, missingComma, readBrokenMember, SURPLUS_BRACKET } from './brokenMember';
import { endByBrackets, endByIndent, indentAt, openBrackets } from './extent';

export interface Readers {
  readonly format: RecordFormat;
  readonly readRecord: RecordReader;
  decode(table: string, id: string, json: Json): Reading;
}

const KEY = /"([^"\\\n]*)"(\s*:\s*\{)?/y;
const CLOSER = /\}(\s*,)?/y;

const depthAfter = (piece?: Piece): number =>
  !piece || piece.kind === 'end' ? 0 : tableAfter(piece) === ROOT ? 1 : 2;

/** It accepts a member after it, so that one mistake is reported once. */
const loosePiece = (
  kind: Piece['kind'],
  table: string,
  text: string,
  syntaxProblems: readonly SyntaxProblem[],
): Piece => ({
  kind,
  table,
  id: '',
  text,
  keyAt: 0,
  valueAt: 0,
  valueEnd: text.length,
  comma: true,
  reading: {},
  syntaxProblems,
  anchor: 0,
});

/** Cuts malformed text into pieces, so that each mistake spoils only the member that holds it. */
export function cutWithRecovery(readers: Readers, text: string, run?: Run): Piece[] {
  const conflicts = conflictMarkerProblems(text);
  if (conflicts.length > 0) return [loosePiece('end', ROOT, text, conflicts)];
  // Brackets that do not add up cannot say where a member ends, but its indentation can.
  const balanced = openBrackets(text) === depthAfter(run?.last) - depthAfter(run?.preceding);
  const pieces: Piece[] = [];
  let start = 0;
  try {
    while (start < text.length || pieces.length === 0) {
      const previous = pieces.at(-1) ?? run?.preceding;
      pieces.push(
        previous ? cutNext(readers, text, start, previous, balanced) : cutStart(readers, text),
      );
      start += pieces.at(-1)!.text.length;
    }
  } catch (error) {
    if (!(error instanceof JsonSyntaxError)) throw error;
    pieces.push(
      loosePiece('end', ROOT, text.slice(start), [
        { ...syntaxProblemOf(error), offset: error.offset - start },
      ]),
    );
  }
  return pieces;
}

function cutStart({ format, readRecord }: Readers, text: string): Piece {
  const brace = skipTrivia(text, text.startsWith('\ufeff') ? 1 : 0);
  return cutIntoPieces(format, text.slice(0, brace + 1), readRecord)[0];
}

function cutNext(
  readers: Readers,
  text: string,
  start: number,
  previous: Piece,
  balanced: boolean,
): Piece {
  const table = tableAfter(previous);
  const at = skipTrivia(text, start);
  const upTo = (end: number): Piece => cutMember(readers, text.slice(start, end), previous);
  if (at === text.length)
    return { ...loosePiece('junk', table, text.slice(start), []), syntaxProblems: undefined };
  if (text[at] === '}') {
    CLOSER.lastIndex = at;
    const end = at + CLOSER.exec(text)![0].length;
    if (table !== ROOT) return upTo(end);
    if (!text.includes('}', at + 1)) return { ...upTo(text.length), kind: 'end' };
    const syntaxProblem = syntaxProblemOf(
      new JsonSyntaxError('This } has no opening {.', at - start),
    );
    return loosePiece('junk', ROOT, text.slice(start, end), [syntaxProblem]);
  }

  KEY.lastIndex = at;
  const [head = '', key = '', opens] = KEY.exec(text) ?? [];
  if (table === ROOT && opens && isTable(readers.format, key)) return upTo(at + head.length);
  const indent = balanced ? 0 : indentAt(text, at);
  const leavesTable =
    indent > 0 &&
    table !== ROOT &&
    readers.format.sections.has(key) &&
    indent < indentAt(previous.text, previous.keyAt);
  if (leavesTable) {
    // A piece cannot be empty, so this one takes the line end before the key.
    const syntaxProblem = syntaxProblemOf(
      new JsonSyntaxError(
        `The } that closes "${table}" is missing before this.`,
        at - start,
        key.length + 2,
      ),
    );
    return {
      ...loosePiece('close', ROOT, text.slice(start, start + 1), [syntaxProblem]),
      id: table,
    };
  }
  return upTo(indent > 0 ? endByIndent(text, at, indent) : endByBrackets(text, at));
}

/** Reads text that should be exactly one piece. */
function cutMember({ format, readRecord, decode }: Readers, text: string, previous: Piece): Piece {
  const table = tableAfter(previous);
  let piece: Piece;
  try {
    const pieces = cutIntoPieces(format, text, readRecord, { ...previous, comma: true });
    if (pieces.length > 1) {
      throw new JsonSyntaxError(SURPLUS_BRACKET, pieces[0].text.length + pieces[1].keyAt);
    }
    [piece] = pieces;
  } catch (error) {
    if (!(error instanceof JsonSyntaxError)) throw error;
    const { syntaxProblems, found } = readBrokenMember(text, error);
    piece = loosePiece('junk', table, text, syntaxProblems);
    if (found) {
      const { json, ...place } = found;
      piece = { ...piece, ...place, kind: 'record', reading: decode(table, place.id, json) };
    }
  }
  if (acceptsMember(previous) || (piece.kind !== 'record' && piece.kind !== 'open')) return piece;
  const comma = missingComma(piece.keyAt, JSON.stringify(piece.id).length, 0);
  return { ...piece, syntaxProblems: [comma, ...(piece.syntaxProblems ?? [])] };
}
