import type { TSchema } from '@sinclair/typebox';
import { didYouMean, InputError, MAX_NESTING, round4 } from '../../core/base';
import {
  isObject,
  schemaProblems,
  walkSchema,
  type Json,
  type JsonObject,
  type Part,
  type Path,
} from '../../core/records';

/** `entities.gate.position[1]` */
const pathText = (path: Path): string =>
  path
    .map((step) =>
      typeof step === 'string' && /^[\w/-]+$/.test(step) ? `.${step}` : `[${JSON.stringify(step)}]`,
    )
    .join('')
    .replace(/^\./, '');

export const wrongValue = (path: Path, message: string): InputError =>
  new InputError(`${pathText(path)}: ${message}`);

const isPlainObject = (value: unknown): value is object =>
  isObject(value) && [null, Object.prototype].includes(Object.getPrototypeOf(value));

/** A copy that the caller cannot change any more. What JSON would drop or turn into null is refused. */
export function jsonCopy(value: unknown, path: Path): Json {
  if (value === null || typeof value === 'string' || typeof value === 'boolean') return value;
  if (typeof value === 'number' && Number.isFinite(value)) return value + 0;
  if (path.length >= MAX_NESTING)
    throw wrongValue(path.slice(0, 6), 'This holds itself, or is nested too deep.');
  if (Array.isArray(value)) return Array.from(value, (item, at) => jsonCopy(item, [...path, at]));
  if (isPlainObject(value)) {
    const members = Object.entries(value).filter(([, member]) => member !== undefined);
    return Object.fromEntries(members.map(([key, each]) => [key, jsonCopy(each, [...path, key])]));
  }
  const found = value instanceof Object ? `A ${value.constructor.name}` : String(value);
  throw wrongValue(path, `${found} cannot be stored. A level holds only what JSON can.`);
}

interface PathProblem {
  readonly path: Path;
  readonly message: string;
}

/** Unknown keys count: in a script, they are misspellings that would otherwise have no effect. */
function problemsOf({ schema, value, path: at }: Part, name: string): PathProblem[] {
  const problems: PathProblem[] = schemaProblems(schema, value, name);
  walkSchema(schema, value, ({ properties, additionalProperties }, held, path) => {
    if (!properties || additionalProperties || !isObject(held)) return;
    for (const key of Object.keys(held).filter((key) => !Object.hasOwn(properties, key))) {
      const guess = didYouMean(key, Object.keys(properties));
      problems.push({ path: [...path, key], message: `"${key}" is not a known key.${guess}` });
    }
  });
  return problems.map(({ path, message }) => ({ path: [...at, ...path], message }));
}

/** Throws the first problem of a record's parts, unless the record had it `before` the edit. */
export function assertParts(at: Path, parts: readonly Part[], before = (): Part[] => []): void {
  const problemsIn = (each: readonly Part[]): InputError[] =>
    each
      .flatMap((part) => problemsOf(part, String(at.at(-1))))
      .map(({ path, message }) => wrongValue([...at, ...path], message));
  const problems = problemsIn(parts);
  if (problems.length === 0) return;
  const old = new Set(problemsIn(before()).map(({ message }) => message));
  const added = problems.find(({ message }) => !old.has(message));
  if (added) throw added;
}

/** A copy of an argument, which must fit a schema. */
export function checked<T = JsonObject>(schema: TSchema, value: unknown, at: Path): T {
  const copy = jsonCopy(value, at);
  assertParts(at, [{ schema, value: copy, path: [] }]);
  return copy as T;
}

/** The same for changes to a record, whose types are checked now and whose keys once they are merged. */
export function checkedChanges<T>(schema: TSchema, changes: T, at: Path): T {
  const copy = jsonCopy(changes, at);
  const [problem] = schemaProblems(schema, copy, String(at.at(-1)));
  if (problem) throw wrongValue([...at, ...problem.path], problem.message);
  const rounded = Object.keys(changes as object).map((key) => {
    const value = (copy as JsonObject)[key];
    const isPlacement = ['position', 'rotation', 'scale'].includes(key) && Array.isArray(value);
    return [key, isPlacement ? value.map(round4) : value];
  });
  return Object.fromEntries(rounded);
}

export const oneOrMany = <T>(given: T | readonly T[]): readonly T[] =>
  Array.isArray(given) ? given : [given as T];
