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

/** The comments around a piece's key and comma, without those inside its value. */
export const commentsAround = ({ text, valueAt, valueEnd }: Piece): string[] => [
  ...commentsIn(text.slice(0, valueAt)),
  ...commentsIn(text.slice(valueEnd)),
];

export const commentsInside = (notes: Notes): string[] => [
  ...[...notes.children.values()].flatMap((child) => [...child.before, ...commentsInside(child)]),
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
  const notesOf = (node: Node): Notes => {
    const before = takeBefore(node.offset);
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
      children,
      closing: takeBefore(end),
      value: () => valueOfNode(node),
    };
  };
  return notesOf(parseTree(source, [], { allowTrailingComma: true })!);
}
