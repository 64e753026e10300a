import { createScanner, parseTree, type Node } from 'jsonc-parser';
import type { Json } from './json';
import type { Piece } from './pieces';
import { valueOfNode } from './scanner';

/** What a value's text holds beyond the value: its comments and its exact spelling. */
export interface Notes {
  /** Absent for a value that was put together from two texts. */
  readonly source?: string;
  /** The comments that come before the value or its key. */
  readonly before: readonly string[];
  /** The comments at the end of the value's last line. */
  readonly after: readonly string[];
  /** The comments at the end of the line of the opening bracket. */
  readonly opening: readonly string[];
  /** The comments that no key follows, before the closing bracket. */
  readonly closing: readonly string[];
  readonly children: ReadonlyMap<string | number, Notes>;
  value(): Json;
}

interface Comment {
  readonly offset: number;
  readonly text: string;
}

function findComments(source: string): Comment[] {
  const comments: Comment[] = [];
  if (!source.includes('//') && !source.includes('/*')) return comments;
  const scanner = createScanner(source, false);
  while (scanner.getPosition() < source.length) {
    scanner.scan();
    const offset = scanner.getTokenOffset();
    if (source[offset] !== '/') continue;
    comments.push({ offset, text: source.slice(offset, scanner.getPosition()).trimEnd() });
  }
  return comments;
}

export const commentsIn = (source: string): string[] =>
  findComments(source).map(({ text }) => text);

/** Comments, and perhaps a comma, with nothing else between them and the end of their line. */
const LINE_END = /(?:[ \t,]*(?:\/\*(?:(?!\*\/).)*\*\/|\/\/.*))+(?=[ \t]*\r?\n)/y;

/** How much of the text from `at` on is comments that end the line. They belong to what is before. */
export function lineEndLength(text: string, at = 0): number {
  LINE_END.lastIndex = at;
  return LINE_END.exec(text)?.[0].length ?? 0;
}

/** A piece begins with the comments that end the line of the piece before it. */
export const leadOf = ({ kind, text }: Piece): string =>
  kind === 'start' ? '' : text.slice(0, lineEndLength(text));

/** The comments at the end of each piece's last line, for the pieces that have any. */
export function lineEndComments(pieces: readonly Piece[]): Map<Piece, string[]> {
  const found = new Map<Piece, string[]>();
  for (let index = 1; index < pieces.length; index++) {
    const lead = pieces[index].text[0] !== '\n' && leadOf(pieces[index]);
    if (lead) found.set(pieces[index - 1], commentsIn(lead));
  }
  return found;
}

/** The comments around a piece's key and comma, without those inside its value. */
export const commentsAround = (piece: Piece): string[] => [
  ...commentsIn(piece.text.slice(leadOf(piece).length, piece.valueAt)),
  ...commentsIn(piece.text.slice(piece.valueEnd)),
];

export const commentsInside = (notes: Notes): string[] => [
  ...notes.opening,
  ...[...notes.children.values()].flatMap((child) => [
    ...child.before,
    ...commentsInside(child),
    ...child.after,
  ]),
  ...notes.closing,
];

/** Reads the notes of one well-formed value. */
export function readNotes(source: string): Notes {
  const comments = findComments(source);
  let next = 0;
  const takeBefore = (offset: number): string[] => {
    const taken = [];
    while (next < comments.length && comments[next].offset < offset)
      taken.push(comments[next++].text);
    return taken;
  };
  const takeLineEnd = (at: number): string[] =>
    next < comments.length ? takeBefore(at + lineEndLength(source, at)) : [];
  const notesOf = (node: Node): Notes => {
    const before = takeBefore(node.offset);
    const opening = node.children ? takeLineEnd(node.offset + 1) : [];
    const children = new Map<string | number, Notes>();
    node.children?.forEach((child, index) => {
      if (child.type === 'property')
        children.set(child.children![0].value, notesOf(child.children![1]));
      else children.set(index, notesOf(child));
    });
    const end = node.offset + node.length;
    return {
      source: source.slice(node.offset, end),
      before,
      opening,
      children,
      closing: takeBefore(end),
      after: takeLineEnd(end),
      value: () => valueOfNode(node),
    };
  };
  return notesOf(parseTree(source, [], { allowTrailingComma: true })!);
}
