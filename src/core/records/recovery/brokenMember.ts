import {
  createScanner,
  parseTree,
  printParseErrorCode,
  type Node,
  type ParseError,
} from 'jsonc-parser';
import { MAX_NESTING } from '../../base/limits';
import type { Json } from '../json';
import type { Flaw } from '../pieces';
import { duplicateKey, explainSyntax, type SyntaxFault } from '../scanner';

/** What can be made of `"key": value` when it is not well-formed. Offsets are within its text. */
export interface BrokenMember {
  readonly flaws: readonly Flaw[];
  readonly found?: { id: string; keyAt: number; valueAt: number; json: Json };
}

export const SURPLUS_BRACKET = 'There is one closing bracket too many, here or just before.';

const syntaxFlaw = (message: string, offset: number, length: number): Flaw => ({
  code: 'syntax',
  message,
  offset,
  length,
});

export const flawOf = ({ message, offset, length }: SyntaxFault): Flaw =>
  syntaxFlaw(message, offset, length);

/** `after` is the end of the value that the comma belongs to. */
export const missingComma = (offset: number, length: number, after: number): Flaw => ({
  ...syntaxFlaw('A comma is missing before this.', offset, length),
  repairs: [{ label: 'Insert the comma', offset: after, length: 0, text: ',' }],
});

/** `fault` is why it could not be read strictly. */
export function readBrokenMember(text: string, fault: SyntaxFault): BrokenMember {
  const errors: ParseError[] = [];
  const duplicates: Flaw[] = [];
  try {
    // The brace makes it an object, and moves every offset by one.
    const [key, value] =
      parseTree(`{${text}\n}`, errors, { allowTrailingComma: true })?.children?.[0]?.children ?? [];
    const json = value && readLeniently(value, duplicates, 0);
    const flaws = [...explainErrors(text, errors), ...duplicates];
    return {
      flaws: flaws.length > 0 ? flaws : [flawOf(fault)],
      found:
        json === undefined
          ? undefined
          : { id: key.value, keyAt: key.offset - 1, valueAt: value.offset - 1, json },
    };
  } catch (error) {
    // Too deeply nested, which `fault` says unless something else is wrong before that.
    if (error instanceof RangeError) return { flaws: [flawOf(fault)] };
    throw error;
  }
}

/** Members without a value are left out, and of two with one key the first is kept. */
function readLeniently(node: Node, duplicates: Flaw[], depth: number): Json {
  const { type, children = [] } = node;
  if (depth > MAX_NESTING) throw new RangeError();
  if (type === 'array') return children.map((item) => readLeniently(item, duplicates, depth + 1));
  if (type !== 'object') return node.value as Json;
  const members = new Map<string, Json>();
  for (const [key, value] of children.map((property) => property.children!)) {
    if (members.has(key.value)) {
      duplicates.push({
        ...flawOf(duplicateKey(key.value, key.offset - 1, key.length)),
        code: 'duplicate-key',
      });
    } else if (value) {
      members.set(key.value, readLeniently(value, duplicates, depth + 1));
    }
  }
  return Object.fromEntries(members);
}

const MAX_FLAWS = 20;

/** The parser regains its footing after a missing comma, but what follows another error is often its echo. */
function explainErrors(text: string, errors: readonly ParseError[]): Flaw[] {
  const flaws: Flaw[] = [];
  for (const error of errors.slice(0, MAX_FLAWS)) {
    const flaw = explainError(text, { ...error, offset: error.offset - 1 });
    flaws.push(flaw);
    if (flaw.repairs?.[0].text !== ',') break;
  }
  return flaws;
}

function explainError(text: string, error: ParseError): Flaw {
  const { offset, length } = error;
  const name = printParseErrorCode(error.error);
  if (name === 'EndOfFileExpected')
    return syntaxFlaw(SURPLUS_BRACKET, text.lastIndexOf('}', offset - 1), 1);
  if (offset >= text.length) {
    const { 0: token, index } = /\S+$/.exec(text.slice(-80)) ?? { 0: '', index: 0 };
    return syntaxFlaw(explainSyntax(error), Math.max(0, text.length - 80) + index, token.length);
  }
  const written = text.slice(offset, offset + length);
  if (name === 'CommaExpected') return missingComma(offset, length, endOfTokenBefore(text, offset));
  const whole = /-?\d+,$/.exec(text.slice(Math.max(0, offset - 20), offset))?.[0];
  if (name === 'PropertyNameExpected' && whole && /^\d/.test(written)) {
    return {
      ...syntaxFlaw(
        `${whole}${written} has a decimal comma. Numbers are written with a point.`,
        offset - whole.length,
        whole.length + length,
      ),
      repairs: [{ label: 'Use a decimal point', offset: offset - 1, length: 1, text: '.' }],
    };
  }
  const quoted =
    name === 'InvalidSymbol' &&
    /^(?:'([^'"\\\n]*)'|“([^”"\\\n]*)”|([A-Za-z_][\w-]*))/.exec(text.slice(offset));
  if (!quoted) return syntaxFlaw(explainSyntax(error), offset, length);
  const inner = quoted[1] ?? quoted[2] ?? quoted[3];
  const meant = /^(true|false|null)$/i.test(quoted[0]) ? inner.toLowerCase() : `"${inner}"`;
  const isNumber = /^(NaN|Infinity)$/.test(quoted[0]);
  if (isNumber) return syntaxFlaw(`${inner} is not a number that a file can hold.`, offset, length);
  const standsAlone = /^\s*[:,\]}]/.test(text.slice(offset + quoted[0].length));
  return {
    ...syntaxFlaw(explainSyntax(error), offset, quoted[0].length),
    repairs: standsAlone
      ? [{ label: `Change to ${meant}`, offset, length: quoted[0].length, text: meant }]
      : undefined,
  };
}

function endOfTokenBefore(text: string, offset: number): number {
  const scanner = createScanner(text, true);
  let end = 0;
  for (scanner.scan(); scanner.getTokenOffset() < offset; scanner.scan())
    end = scanner.getPosition();
  return end;
}
