import { parseTree, printParseErrorCode, type Node, type ParseError } from 'jsonc-parser';
import { MAX_NESTING } from '../base/limits';
import type { Json, JsonObject } from './json';

/** Text that cannot be read as JSON, even forgivingly. */
export class JsonSyntaxError extends Error {
  constructor(
    message: string,
    readonly offset: number,
    readonly length = 1,
  ) {
    super(message);
  }
}

export const CUT_SHORT = 'The file ends before all its brackets are closed. It may be truncated.';

const [QUOTE, STAR, COMMA, SLASH, COLON, BACKSLASH] = [34, 42, 44, 47, 58, 92];
const [OPEN_LIST, CLOSE_LIST, OPEN_OBJECT, CLOSE_OBJECT] = [91, 93, 123, 125];
export const isSpace = (code: number): boolean =>
  code === 32 || code === 10 || code === 13 || code === 9;
const LINE_END = /[\r\n]/g;

/** The next offset that is neither white space nor a comment. */
export function skipTrivia(text: string, start: number): number {
  let at = start;
  for (;;) {
    while (isSpace(text.charCodeAt(at))) at++;
    const end = text.charCodeAt(at) === SLASH ? commentEnd(text, at) : at;
    if (end === at) return at;
    at = end;
  }
}

function commentEnd(text: string, slash: number): number {
  const next = text.charCodeAt(slash + 1);
  if (next === SLASH) {
    LINE_END.lastIndex = slash;
    return LINE_END.exec(text)?.index ?? text.length;
  }
  if (next !== STAR) return slash;
  const close = text.indexOf('*/', slash + 2);
  if (close < 0) throw new JsonSyntaxError('This comment is never closed with */.', slash, 2);
  return close + 2;
}

function stringEnd(text: string, quote: number): number {
  for (let at = text.indexOf('"', quote + 1); at >= 0; at = text.indexOf('"', at + 1)) {
    let escapes = 0;
    while (text.charCodeAt(at - 1 - escapes) === BACKSLASH) escapes++;
    if (escapes % 2 === 0) return at + 1;
  }
  return text.length;
}

/** Reads the value at `start`, which is nested `depth` levels deep in its file. */
export function readValue(
  text: string,
  start: number,
  depth: number,
): { value: Json; end: number } {
  const laidOut = depth === RECORD_DEPTH ? readLaidOut(text, start) : undefined;
  if (laidOut) return laidOut;
  const { end, keys } = measureValue(text, start, depth);
  const source = text.slice(start, end);
  try {
    const value = JSON.parse(source) as Json;
    // `JSON.parse` keeps only the last of two equal keys, which the next edit would make final.
    if (countKeys(value) === keys) return { value, end };
  } catch {
    // Comments and trailing commas are fine, and the forgiving reader explains anything else.
  }
  return { value: readForgivingly(source, start, end === text.length), end };
}

/** How deep a table's records lie, and how the canonical layout ends one that has several lines. */
export const RECORD_DEPTH = 2;
const RECORD_END = '\n    }';
/** Bounds the search for that end, and what a wrong guess costs. */
const MAX_GUESS = 4096;

/** Reads a record by guessing its end from the layout. The guess is right if that much is JSON. */
function readLaidOut(text: string, start: number): { value: Json; end: number } | undefined {
  if (text.charCodeAt(start) !== OPEN_OBJECT || !isSpace(text.charCodeAt(start + 1)))
    return undefined;
  const length = text.slice(start, start + MAX_GUESS).indexOf(RECORD_END);
  if (length < 0) return undefined;
  const end = start + length + RECORD_END.length;
  const source = text.slice(start, end);
  let colons = 0;
  for (let at = source.indexOf(':'); at >= 0; at = source.indexOf(':', at + 1)) colons++;
  try {
    const value = JSON.parse(source) as Json;
    return countKeys(value, MAX_NESTING - RECORD_DEPTH) === colons ? { value, end } : undefined;
  } catch {
    return undefined;
  }
}

const PLAIN_KEY = /"[\w-]*"/y;

/** Reads the string at `start`. Nearly every key is an id, which needs no parser. */
export function readKey(text: string, start: number): { value: Json; end: number } {
  PLAIN_KEY.lastIndex = start;
  if (!PLAIN_KEY.test(text)) return readValue(text, start, 0);
  return { value: text.slice(start + 1, PLAIN_KEY.lastIndex - 1), end: PLAIN_KEY.lastIndex };
}

/** Finds where a value ends without building it, so that depth is refused before it costs. */
function measureValue(text: string, start: number, base: number): { end: number; keys: number } {
  let depth = 0;
  let keys = 0;
  let at = start;
  while (at < text.length) {
    const code = text.charCodeAt(at);
    if (code === QUOTE) {
      at = stringEnd(text, at);
      if (depth === 0) break;
    } else if (code === OPEN_OBJECT || code === OPEN_LIST) {
      if (base + ++depth > MAX_NESTING) {
        throw new JsonSyntaxError(`Values are nested more than ${MAX_NESTING} levels deep.`, at);
      }
      at++;
    } else if (code === CLOSE_OBJECT || code === CLOSE_LIST) {
      if (depth > 0) at++;
      if (--depth <= 0) break;
    } else if (depth === 0 && (code === COMMA || code === SLASH || isSpace(code))) {
      break;
    } else if (code === SLASH) {
      at = Math.max(at + 1, commentEnd(text, at));
    } else {
      if (code === COLON) keys++;
      at++;
    }
  }
  return { end: at, keys };
}

/** `NaN` for a value that is nested more than `levels` deep. */
function countKeys(value: Json | undefined, levels = MAX_NESTING): number {
  if (typeof value !== 'object' || value === null) return 0;
  if (levels === 0) return NaN;
  let keys = 0;
  if (Array.isArray(value)) {
    for (let index = 0; index < value.length; index++)
      if (typeof value[index] === 'object') keys += countKeys(value[index], levels - 1);
  } else for (const key in value) keys += 1 + countKeys((value as JsonObject)[key], levels - 1);
  return keys;
}

const EXPLANATIONS: Readonly<Record<string, string>> = {
  InvalidSymbol: 'This is not a JSON value. Text and keys go in double quotes.',
  InvalidNumberFormat: 'This is not a valid number.',
  UnexpectedEndOfNumber: 'This is not a valid number.',
  PropertyNameExpected: 'A key in double quotes is expected here.',
  ValueExpected: 'A value is missing here.',
  ColonExpected: 'A colon is missing after the key.',
  CommaExpected: 'A comma is missing before this.',
  CloseBraceExpected: 'A closing } is missing.',
  CloseBracketExpected: 'A closing ] is missing.',
  UnexpectedEndOfString: 'This text has no closing quote.',
  InvalidUnicode: 'A \\u in this text is not followed by four hex digits.',
  InvalidEscapeCharacter: 'A backslash in text must be doubled, as in "a\\\\b".',
  InvalidCharacter: 'This text holds a raw tab or control character. Write \\t or \\n instead.',
};

export const explainSyntax = ({ error }: ParseError): string =>
  EXPLANATIONS[printParseErrorCode(error)] ?? 'This is not valid JSON.';

function readForgivingly(source: string, origin: number, reachesEnd: boolean): Json {
  const errors: ParseError[] = [];
  const tree = parseTree(source, errors, { allowTrailingComma: true });
  if (tree && errors.length === 0) return valueOfNode(tree, origin);
  const [first] = errors;
  const cutShort = reachesEnd && first.offset + first.length >= source.trimEnd().length;
  const message = cutShort ? CUT_SHORT : explainSyntax(first);
  throw new JsonSyntaxError(message, origin + first.offset, first.length);
}

export const duplicateKey = (key: string, offset: number, length: number): JsonSyntaxError =>
  new JsonSyntaxError(`"${key}" appears twice. Rename or remove one of them.`, offset, length);

export function valueOfNode(node: Node, origin = 0): Json {
  const { type, children = [] } = node;
  if (type === 'array') return children.map((item) => valueOfNode(item, origin));
  if (type !== 'object') return node.value as Json;
  const members = new Map<string, Json>();
  for (const property of children) {
    const [key, value] = property.children!;
    if (members.has(key.value)) throw duplicateKey(key.value, origin + key.offset, key.length);
    members.set(key.value, valueOfNode(value, origin));
  }
  return Object.fromEntries(members);
}
