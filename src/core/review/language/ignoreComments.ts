// `// hillfort-ignore RULE` silences that rule's findings on the value that the comment belongs to,
// and inside it. Such a comment moves with its value, as any other does.
import { findNodeAtLocation, parseTree } from 'jsonc-parser';
import { memoized } from '../../base/memo';
import type { TextEdit } from '../../base/text';
import type { Doc } from '../../records/change';
import { commentsAround, commentsIn, leadOf, readNotes, type Notes } from '../../records/notes';
import type { ParsedText } from '../../records/parsedText';
import { sourceOf, type Piece } from '../../records/pieces';
import type { Location } from '../../records/problem';

const MARK = 'hillfort-ignore';
const IGNORED_RULES = /^\/[/*]\s*hillfort-ignore\s+([\w-]+(?:\s*,\s*[\w-]+)*)/;

const names = (comment: string, rule: string): boolean =>
  IGNORED_RULES.exec(comment)?.[1]
    .split(/\s*,\s*/)
    .includes(rule) ?? false;

const hasMark = memoized(({ text }: Piece): boolean => text.includes(MARK));
const notesOf = memoized((piece: Piece): Notes => readNotes(sourceOf(piece)));

/** The comments of the file, of the record, and of each value on the way to a location. */
function* commentsOver(parsed: ParsedText<Doc>, at: Location | undefined): Generator<string> {
  const { all } = parsed.pieces;
  if (hasMark(all[0])) yield* commentsIn(all[0].text);
  const piece = at && parsed.find(at.table, at.id);
  if (!piece) return;
  const next = all.at(parsed.pieces.indexOf(piece) + 1);
  if (next && hasMark(next)) yield* commentsIn(leadOf(next));
  if (!hasMark(piece)) return;
  yield* commentsAround(piece);
  if (piece.kind !== 'record' || piece.syntaxProblems?.length) return;
  let notes: Notes | undefined = notesOf(piece);
  for (let depth = 0; notes; notes = notes.children.get(at.path?.[depth++] ?? NaN))
    yield* [...notes.before, ...notes.opening, ...notes.after];
}

export function isIgnored(
  parsed: ParsedText<Doc>,
  rule: string,
  at: Location | undefined,
): boolean {
  for (const comment of commentsOver(parsed, at)) if (names(comment, rule)) return true;
  return false;
}

/** Where the members on a path begin in their record's piece, from the innermost to the record's key. */
function startsAlong(piece: Piece, path: Location['path'] = []): number[] {
  const tree = piece.kind === 'record' ? parseTree(sourceOf(piece)) : undefined;
  const starts = path.flatMap((_, index) => {
    const node = tree && findNodeAtLocation(tree, path.slice(0, index + 1));
    const member = node?.parent?.type === 'property' ? node.parent : node;
    return member ? piece.valueAt + member.offset : [];
  });
  return [...starts.reverse(), piece.keyAt];
}

/** Writes the comment above the nearest line that a location is on, or without one at the top of the file. */
export function ignoringEdit(
  parsed: ParsedText<Doc>,
  rule: string,
  at: Location | undefined,
): TextEdit {
  const line = `// ${MARK} ${rule}${parsed.lineEnd}`;
  const piece = at && parsed.find(at.table, at.id);
  if (!piece) return { offset: parsed.pieces.all[0].valueAt, length: 0, text: line };
  const origin = parsed.pieces.offsetOf(piece);
  for (const start of startsAlong(piece, at.path)) {
    const lineStart = piece.text.lastIndexOf('\n', start) + 1;
    const indent = piece.text.slice(lineStart, start);
    if (lineStart > 0 && indent.trim() === '')
      return { offset: origin + start, length: 0, text: line + indent };
  }
  return { offset: origin + piece.keyAt, length: 0, text: `/* ${MARK} ${rule} */ ` };
}
