import { compareText, inTextOrder, minimalEdit, withLineEnd, type TextEdit } from '../base/text';
import { editsByTable, ROOT, type Change, type Doc, type Edit, type Member } from './change';
import { sectionOf } from './format';
import { commentsAround, commentsIn, leadOf } from './notes';
import type { ParsedText } from './parsedText';
import { sourceOf, type Piece } from './pieces';
import {
  compareKeys,
  gapBefore,
  indentOf,
  labelled,
  memberLine,
  writeBraces,
  writeMember,
} from './writeDocument';
import { writeRecord } from './writeRecord';

export interface Plan {
  readonly edits: readonly TextEdit[];
  /** Comments that go with the records being removed, so that the user can be told. */
  readonly removedComments: readonly string[];
}

/** The members of a table or of the file, and what is to be added and removed among them. */
interface Reshaping {
  readonly table: string;
  readonly size: number;
  /** A member's first piece. For index `size`, the closing brace. */
  at(index: number): Piece;
  readonly removed: ReadonlySet<number>;
  /** Keys with their text, sorted. */
  readonly added: readonly (readonly [string, Member])[];
}

/** The text edits that make a Change. Only the records it touches are rewritten. */
export function planEdits(parsed: ParsedText<Doc>, change: Change): Plan {
  const { format, pieces, lineEnd } = parsed;
  const edits: TextEdit[] = [];
  const removedComments: string[] = [];
  const root = { added: [] as [string, Member][], removed: new Set<Piece>() };

  const leadAfter = (piece: Piece): string => leadOf(pieces.all[pieces.indexOf(piece) + 1]);
  const rewrite = (piece: Piece, record: unknown): void => {
    const { table, id } = piece;
    const source = sourceOf(piece);
    const text = writeRecord(sectionOf(format, table, id), record, indentOf(table), source);
    const offset = pieces.offsetOf(piece) + piece.valueAt;
    for (const edit of editsByLine(source, withLineEnd(text, lineEnd), offset)) edits.push(edit);
  };

  for (const [table, group] of editsByTable(change.edits)) {
    const additions: Edit[] = [];
    const removals: Piece[] = [];
    for (const edit of group) {
      const piece = parsed.find(table, edit.id);
      if (piece && edit.after !== undefined) rewrite(piece, edit.after);
      else if (piece) removals.push(piece);
      else if (edit.after !== undefined) additions.push(edit);
    }
    if (additions.length + removals.length === 0) continue;
    additions.sort((a, b) => compareText(a.id, b.id));
    const oldIds = new Set(additions.map(({ oldId }) => oldId));
    for (const piece of removals.filter(({ id }) => !oldIds.has(id)))
      removedComments.push(
        ...commentsIn(piece.text.slice(leadOf(piece).length) + leadAfter(piece)),
      );
    const added = additions.map((edit): [string, Member] => [edit.id, memberFor(parsed, edit)]);

    const [opener, closer] = [parsed.find(ROOT, table), parsed.closerOf(table)];
    if (table === ROOT) {
      root.added.push(...added);
      for (const piece of removals) root.removed.add(piece);
    } else if (!opener || !closer) {
      const braces = writeBraces(
        table,
        added.map(([, member]) => member),
      );
      root.added.push([table, { text: labelled(ROOT, table, braces, []) }]);
    } else {
      const first = pieces.indexOf(opener) + 1;
      const size = pieces.indexOf(closer) - first;
      const emptied = additions.length === 0 && removals.length === size;
      const isBare = (brace: Piece): boolean =>
        commentsAround(brace).length === 0 && leadAfter(brace) === '';
      if (emptied && isBare(opener) && isBare(closer)) {
        root.removed.add(opener);
        continue;
      }
      const removed = new Set(removals.map((piece) => pieces.indexOf(piece) - first));
      const at = (index: number): Piece => pieces.all[first + index];
      for (const edit of reshape(parsed, { table, size, at, removed, added })) edits.push(edit);
    }
  }

  if (root.added.length + root.removed.size > 0) {
    const members = pieces.all.filter(
      ({ table, kind }) => table === ROOT && kind !== 'start' && kind !== 'close',
    );
    edits.push(
      ...reshape(parsed, {
        table: ROOT,
        size: members.length - 1,
        at: (index) => members[index],
        removed: new Set([...root.removed].map((piece) => members.indexOf(piece))),
        added: root.added.sort(([a], [b]) => compareKeys(format, ROOT, a, b)),
      }),
    );
  }
  return { edits: joinTouching(edits), removedComments };
}

function memberFor(parsed: ParsedText<Doc>, { table, id, after, written, oldId }: Edit): Member {
  if (written) return written;
  const { format, pieces } = parsed;
  const old = oldId === undefined ? undefined : parsed.find(table, oldId);
  if (!old) return { text: writeMember(format, table, id, after) };
  return {
    text: writeMember(format, table, id, after, { find: () => old }),
    lineEnd: commentsIn(leadOf(pieces.all[pieces.indexOf(old) + 1])),
  };
}

/** Adds and removes members, and mends the commas and blank lines of their neighbours. */
function reshape(parsed: ParsedText<Doc>, shape: Reshaping): TextEdit[] {
  const { table, size, at, removed, added } = shape;
  const { pieces, lineEnd } = parsed;
  const edits: TextEdit[] = [];
  // A comment at the end of a line stays, or goes, with the member on that line.
  const startOf = (index: number): number => pieces.offsetOf(at(index)) + leadOf(at(index)).length;
  const gapAt = (index: number): string =>
    /^\s*/.exec(at(index).text.slice(leadOf(at(index)).length))![0];
  const put = (offset: number, length: number, text: string): void => {
    edits.push({ offset, length, text: withLineEnd(text, lineEnd) });
  };

  let [firstKept, lastKept] = [0, size - 1];
  while (removed.has(firstKept)) firstKept++;
  while (removed.has(lastKept)) lastKept--;
  const places = added.map(([key]) => placeFor(parsed, shape, key));
  const addsAtStart = places.length > 0 && places[0] <= firstKept;
  const addsAtEnd = places.length > 0 && places.at(-1)! > lastKept;

  if (lastKept >= 0 && (addsAtEnd || lastKept < size - 1)) {
    const end = pieces.offsetOf(at(lastKept + 1));
    const hasComma = pieces.all[pieces.indexAt(end - 1)].comma;
    if (hasComma !== addsAtEnd)
      put(hasComma ? end - 1 : end, Number(hasComma), hasComma ? '' : ',');
  }
  added.forEach(([, member], index) => {
    const line = memberLine(member, addsAtEnd && index === added.length - 1);
    put(startOf(places[index]), 0, gapBefore(table, addsAtStart && index === 0) + line);
  });
  for (const index of removed) put(startOf(index), startOf(index + 1) - startOf(index), '');
  // Where members share a line, the next must not end up inside a comment that now comes before it.
  const exposed = new Set(places.filter((_, index) => added[index][1].lineEnd?.length));
  for (const index of removed) if (leadOf(at(index))) exposed.add(index);
  for (let index of exposed) {
    while (removed.has(index)) index++;
    if (!gapAt(index).includes('\n')) put(startOf(index), 0, gapBefore(table, true));
  }
  if (firstKept < size && (addsAtStart || firstKept > 0)) {
    const gap = gapAt(firstKept);
    if (gap.includes('\n')) put(startOf(firstKept), gap.length, gapBefore(table, !addsAtStart));
  }
  return edits;
}

/** Binary search. In a table that a person left unsorted, greater keys still get later places. */
function placeFor(
  { format }: ParsedText<Doc>,
  { table, size, at }: Reshaping,
  key: string,
): number {
  let [low, high] = [0, size];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (compareKeys(format, table, at(middle).id, key) < 0) low = middle + 1;
    else high = middle;
  }
  return low;
}

/** VS Code takes a range within a line many times faster than one that spans lines. */
function editsByLine(before: string, after: string, offset: number): TextEdit[] {
  const [oldLines, newLines] = [before.split('\n'), after.split('\n')];
  if (oldLines.length !== newLines.length) return [minimalEdit(before, after, offset)];
  const edits: TextEdit[] = [];
  oldLines.forEach((line, index) => {
    if (line !== newLines[index]) edits.push(minimalEdit(line, newLines[index], offset));
    offset += line.length + 1;
  });
  return edits;
}

/** Edits that touch have no order of their own, and could be parted between two batches. */
function joinTouching(edits: readonly TextEdit[]): TextEdit[] {
  const joined: TextEdit[] = [];
  for (const edit of inTextOrder(edits.filter(({ length, text }) => length > 0 || text !== ''))) {
    const last = joined.at(-1);
    if (!last || last.offset + last.length < edit.offset) joined.push(edit);
    else {
      const length = edit.offset + edit.length - last.offset;
      joined[joined.length - 1] = { offset: last.offset, length, text: last.text + edit.text };
    }
  }
  return joined;
}
