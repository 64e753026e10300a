import { getBOMEncoding } from '@exodus/bytes/encoding-lite.js';
import { InputError } from './errors';

export interface Span {
  readonly offset: number;
  readonly length: number;
}

/** In a list of edits, every offset refers to the text before any of them. */
export interface TextEdit extends Span {
  readonly text: string;
}

export const inTextOrder = (edits: readonly TextEdit[]): TextEdit[] =>
  edits.toSorted((a, b) => a.offset - b.offset || a.length - b.length);

export function applyTextEdits(text: string, edits: readonly TextEdit[], origin = 0): string {
  let result = '';
  let copied = 0;
  for (const edit of inTextOrder(edits)) {
    result += text.slice(copied, edit.offset - origin) + edit.text;
    copied = edit.offset - origin + edit.length;
  }
  return result + text.slice(copied);
}

/** The smallest edit that turns `before`, which starts at `offset`, into `after`. */
export function minimalEdit(before: string, after: string, offset = 0): TextEdit {
  const shorter = Math.min(before.length, after.length);
  let head = 0;
  while (head < shorter && before.charCodeAt(head) === after.charCodeAt(head)) head++;
  // VS Code widens a range that splits a line end or a surrogate pair, which would lose text.
  if (head > 0 && opensPair(before.charCodeAt(head - 1))) head--;
  let tail = 0;
  while (
    tail < shorter - head &&
    before.charCodeAt(before.length - 1 - tail) === after.charCodeAt(after.length - 1 - tail)
  ) {
    tail++;
  }
  if (tail > 0 && opensPair(before.charCodeAt(before.length - 1 - tail))) tail--;
  return {
    offset: offset + head,
    length: before.length - head - tail,
    text: after.slice(head, after.length - tail),
  };
}

const opensPair = (code: number): boolean => code === 13 || (code >= 0xd800 && code < 0xdc00);

export function lineAndColumn(text: string, offset: number): { line: number; column: number } {
  let line = 1;
  let lineStart = 0;
  for (let at = text.indexOf('\n'); at >= 0 && at < offset; at = text.indexOf('\n', at + 1)) {
    line++;
    lineStart = at + 1;
  }
  return { line, column: offset - lineStart + 1 };
}

export const withLineEnd = (text: string, lineEnd: string): string =>
  lineEnd === '\n' && !text.includes('\r') ? text : text.replace(/\r?\n/g, lineEnd);

/** Decodes UTF-8, or what a byte order mark names. The mark is dropped. */
export function decodeText(bytes: Uint8Array): string {
  const encoding = getBOMEncoding(bytes) ?? 'utf-8';
  // UTF-16 without a mark would pass as UTF-8, with a zero beside each letter.
  if (bytes.subarray(0, 2).includes(0))
    throw new InputError(
      'The file is not UTF-8 text, and has no byte order mark. Save it again as UTF-8.',
    );
  try {
    return new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch {
    const lossy = new TextDecoder(encoding).decode(bytes);
    throw new InputError(
      `The file is not valid ${encoding.toUpperCase()} text. Save it again as UTF-8.`,
      lineAndColumn(lossy, lossy.indexOf('\ufffd')),
    );
  }
}

export const encodeText = (text: string): Uint8Array => new TextEncoder().encode(text);

/** Orders by UTF-16 code unit, which is the same on every machine. */
export const compareText = (a: string, b: string): number => (a < b ? -1 : a > b ? 1 : 0);
