// Where a member ends, in text that may be malformed.
import { isSpace } from '../scanner';

/** Strings, which end with their line at the latest, comments and punctuation. */
const LANDMARK = /"[^"\\\n]*(?:\\.[^"\\\n]*)*"?|\/\/.*|\/\*[^]*?(?:\*\/|$)|[{}[\],]/g;
const COLON = /\s*:/y;

const depthChange = (token: string): number =>
  token === '{' || token === '[' ? 1 : token === '}' || token === ']' ? -1 : 0;

/** How many more brackets a text opens than it closes. */
export function openBrackets(text: string): number {
  let depth = 0;
  LANDMARK.lastIndex = 0;
  for (let match; (match = LANDMARK.exec(text));) depth += depthChange(match[0]);
  return depth;
}

function withoutSpaceBefore(text: string, end: number): number {
  while (isSpace(text.charCodeAt(end - 1))) end--;
  return end;
}

/** After the comma of the member at `start`, or else before the next key or closing bracket. */
export function endByBrackets(text: string, start: number): number {
  let depth = 0;
  let commentsFrom: number | undefined;
  LANDMARK.lastIndex = start;
  for (let match; (match = LANDMARK.exec(text));) {
    const { 0: token, index } = match;
    if (depth === 0 && token === ',') return index + 1;
    COLON.lastIndex = index + token.length;
    const isKey = depth === 0 && token[0] === '"' && COLON.test(text);
    depth += depthChange(token);
    if (index === start && depth < 0) return start + 1;
    if (index > start && (isKey || depth < 0))
      return withoutSpaceBefore(text, commentsFrom ?? index);
    commentsFrom = token[0] === '/' ? (commentsFrom ?? index) : undefined;
  }
  return text.length;
}

/** How far a token that begins its line is indented, and otherwise 0. */
export function indentAt(text: string, at: number): number {
  let from = at;
  while (text[from - 1] === ' ' || text[from - 1] === '\t') from--;
  return text[from - 1] === '\n' ? at - from : 0;
}

/** Before the next line that holds a sibling of the member at `start`, or closes its parent. */
export function endByIndent(text: string, start: number, indent: number): number {
  const boundary = new RegExp(
    `\\n(?:[ \\t]{0,${indent}}(?:"|//|/\\*)|[ \\t]{0,${indent - 1}}})`,
    'g',
  );
  boundary.lastIndex = start;
  const next = boundary.exec(text);
  return withoutSpaceBefore(text, next?.index ?? text.length);
}

/** The offsets of each opening bracket and the one that closes it. */
export function bracketPairs(text: string): [open: number, close: number][] {
  const open: number[] = [];
  const pairs: [number, number][] = [];
  LANDMARK.lastIndex = 0;
  for (let match; (match = LANDMARK.exec(text));) {
    const change = depthChange(match[0]);
    if (change > 0) open.push(match.index);
    else if (change < 0 && open.length > 0) pairs.push([open.pop()!, match.index]);
  }
  return pairs;
}
