import { getLocation } from 'jsonc-parser';
import type { Doc } from '../../records/change';
import type { ParsedText } from '../../records/parsedText';
import type { Location } from '../../records/problem';
import type { Span } from '../../base/text';

/** What an offset points at. */
export interface Cursor {
  /** A key that is not written yet is empty. */
  readonly at: Required<Location>;
  /** The key or scalar that the offset is in. */
  readonly token?: Span & { readonly value: unknown };
}

export function cursorAt({ pieces }: ParsedText<Doc>, offset: number): Cursor | undefined {
  const last = pieces.indexAt(offset);
  let first = last;
  const { syntaxProblems, comma, kind } = pieces.all[last - 1] ?? {};
  // Before a piece's key, the cursor may still be in an unfinished member.
  const isBeforeKey = offset - pieces.offsetOf(pieces.all[last]) < pieces.all[last].keyAt;
  if (isBeforeKey && (syntaxProblems || !comma) && (kind === 'record' || kind === 'junk')) first--;
  const piece = pieces.all[first];
  const isBrace = piece.kind === 'close' || piece.kind === 'end';
  const origin = pieces.offsetOf(piece) - 1;
  if (piece.kind === 'start' || (isBrace && offset > origin + 1 + piece.keyAt)) return undefined;

  const {
    path: steps,
    isAtPropertyKey,
    previousNode,
  } = getLocation(`{${pieces.join(first, last + 1)}`, offset - origin);
  if (steps.length === 0) return undefined;
  const [id, ...path] = steps;
  const at = {
    table: piece.kind === 'close' ? piece.id : piece.table,
    id: String(id),
    path,
    onKey: isAtPropertyKey,
  };
  const token = previousNode && {
    offset: origin + previousNode.offset,
    length: previousNode.length,
    value: previousNode.value,
  };
  return { at, token: token && offset <= token.offset + token.length ? token : undefined };
}
