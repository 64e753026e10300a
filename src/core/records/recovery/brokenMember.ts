import {
  createScanner,
  parseTree,
  printParseErrorCode,
  type Node,
  type ParseError,
} from 'jsonc-parser';
import { MAX_NESTING } from '../../base/limits';
import type { Json } from '../json';
import type { SyntaxProblem } from '../pieces';
import { duplicateKey, explainSyntax, type JsonSyntaxError } from '../scanner';

/** What can be made of `"key": value` when it is not well-formed. Offsets are within its text. */
export interface BrokenMember {
  readonly syntaxProblems: readonly SyntaxProblem[];
  readonly found?: { id: string; keyAt: number; valueAt: number; json: Json };
}

export const SURPLUS_BRACKET = 'There is one closing bracket too many, here or just before.';

const parseProblem = (message: string, offset: number, length: number): SyntaxProblem => ({
  code: 'syntax',
  message,
  offset,
  length,
});

export const syntaxProblemOf = ({ message, offset, length }: JsonSyntaxError): SyntaxProblem =>
  parseProblem(message, offset, length);

/** `after` is the end of the value that the comma belongs to. */
export const missingComma = (offset: number, length: number, after: number): SyntaxProblem => ({
  ...parseProblem('A comma is missing before this.', offset, length),
  repairs: [{ label: 'Insert the comma', offset: after, length: 0, text: ',' }],
});

/** `problem` is why it could not be read strictly. */
export function readBrokenMember(text: string, problem: JsonSyntaxError): BrokenMember {
  const errors: ParseError[] = [];
  const duplicates: SyntaxProblem[] = [];
  try {
    // The brace makes it an object, and moves every offset by one.
    const [key, value] =
      parseTree(`{${text}\n}`, errors, { allowTrailingComma: true })?.children?.[0]?.children ?? [];
    const json = value && readLeniently(value, duplicates, 0);
    const syntaxProblems = [...explainErrors(text, errors), ...duplicates];
    return {
      syntaxProblems: syntaxProblems.length > 0 ? syntaxProblems : [syntaxProblemOf(problem)],
      found:
        json === undefined
          ? undefined
          : { id: key.value, keyAt: key.offset - 1, valueAt: value.offset - 1, json },
    };
  } catch (error) {
    // Too deeply nested, which `problem` says unless something else is wrong before that.
    if (error instanceof RangeError) return { syntaxProblems: [syntaxProblemOf(problem)] };
    throw error;
  }
}

/** Members without a value are left out, and of two with one key the first is kept. */
function readLeniently(node: Node, duplicates: SyntaxProblem[], depth: number): Json {
  const { type, children = [] } = node;
  if (depth > MAX_NESTING) throw new RangeError();
  if (type === 'array') return children.map((item) => readLeniently(item, duplicates, depth + 1));
  if (type !== 'object') return node.value as Json;
  const members = new Map<string, Json>();
  for (const [key, value] of children.map((property) => property.children!)) {
    if (members.has(key.value)) {
      duplicates.push({
        ...syntaxProblemOf(duplicateKey(key.value, key.offset - 1, key.length)),
        code: 'duplicate-key',
      });
    } else if (value) {
      members.set(key.value, readLeniently(value, duplicates, depth + 1));
    }
  }
  return Object.fromEntries(members);
}

const MAX_SYNTAX_PROBLEMS = 20;

/**
 * Errors after a missing comma are real. After any other error they are often only its
 * consequences.
 */
function explainErrors(text: string, errors: readonly ParseError[]): SyntaxProblem[] {
  const syntaxProblems: SyntaxProblem[] = [];
  for (const error of errors.slice(0, MAX_SYNTAX_PROBLEMS)) {
    const syntaxProblem = explainError(text, { ...error, offset: error.offset - 1 });
    syntaxProblems.push(syntaxProblem);
    if (syntaxProblem.repairs?.[0].text !== ',') break;
  }
  return syntaxProblems;
}

function explainError(text: string, error: ParseError): SyntaxProblem {
  const { offset, length } = error;
  const name = printParseErrorCode(error.error);
  if (name === 'EndOfFileExpected')
    return parseProblem(SURPLUS_BRACKET, text.lastIndexOf('}', offset - 1), 1);
  if (offset >= text.length) {
    const { 0: token, index } = /\S+$/.exec(text.slice(-80)) ?? { 0: '', index: 0 };
    return parseProblem(explainSyntax(error), Math.max(0, text.length - 80) + index, token.length);
  }
  const written = text.slice(offset, offset + length);
  if (name === 'CommaExpected') return missingComma(offset, length, endOfTokenBefore(text, offset));
  const whole = /-?\d+,$/.exec(text.slice(Math.max(0, offset - 20), offset))?.[0];
  if (name === 'PropertyNameExpected' && whole && /^\d/.test(written)) {
    return {
      ...parseProblem(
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
  if (!quoted) return parseProblem(explainSyntax(error), offset, length);
  const inner = quoted[1] ?? quoted[2] ?? quoted[3];
  const meant = /^(true|false|null)$/i.test(quoted[0]) ? inner.toLowerCase() : `"${inner}"`;
  const isNumber = /^(NaN|Infinity)$/.test(quoted[0]);
  if (isNumber)
    return parseProblem(`${inner} is not a number that a file can hold.`, offset, length);
  const standsAlone = /^\s*[:,\]}]/.test(text.slice(offset + quoted[0].length));
  return {
    ...parseProblem(explainSyntax(error), offset, quoted[0].length),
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
