// A plug-in's types are stripped and not checked, so its shape is checked here, before it is used.
import { didYouMean, ID_PATTERN, InputError } from '../../core/base';
import { variableSchema, type Variable } from '../../core/model/config';
import { Constraint } from '../../core/model/terrain';
import { fitsSchema, isObject } from '../../core/records';
import type { FieldValues, Untyped } from '../../runtime/plugins/types';
import type { Plugin } from './types';

/** Says what is wrong with an entry, to follow its name. */
type Check = (entry: Untyped) => string | false | undefined;

const FIELD_TYPES: readonly (keyof FieldValues)[] = [
  'number',
  'integer',
  'boolean',
  'string',
  'choice',
  'color',
  'vector',
  'entity',
];
/** It is also a flag on the command line, or a key in a script's file. */
const FIELD_NAME = /^[a-z][A-Za-z0-9]*$/;
const EXTENSION = /^(\.[a-z0-9_-]+)+$/;

const quoted = (words: readonly string[]): string => words.map((word) => `"${word}"`).join(', ');
const isListOf = (value: unknown, pattern: RegExp): boolean =>
  Array.isArray(value) && value.every((item) => typeof item === 'string' && pattern.test(item));

const needs =
  (method: string): Check =>
  (entry) =>
    typeof entry[method] !== 'function' && `needs a function "${method}"`;

const textsAndTime: Check = (entry) => {
  const notText = ['title', 'description'].find((key) => typeof (entry[key] ?? '') !== 'string');
  if (notText) return `needs text as its "${notText}"`;
  const { timeLimit = 1 } = entry;
  return !(timeLimit > 0 && timeLimit <= 86_400) && 'needs a "timeLimit" of up to 86400 seconds';
};

function fieldProblem(field: Untyped, types: readonly string[]): string | undefined {
  if (!types.includes(field?.type)) return `whose "type" is not one of ${quoted(types)}`;
  if (field.type === 'choice' && !(isListOf(field.choices, /./) && field.choices.length > 0))
    return 'without "choices"';
  if (
    field.default !== undefined &&
    !fitsSchema(variableSchema(field as Variable, {}), field.default)
  )
    return 'whose "default" does not fit it';
}

const fields =
  (
    key: string,
    isTaken: (name: string) => boolean,
    types: readonly string[] = FIELD_TYPES,
  ): Check =>
  (entry) => {
    if (!isObject(entry[key] ?? {})) return `needs its "${key}" as an object, by name`;
    for (const [name, field] of Object.entries<Untyped>(entry[key] ?? {})) {
      const problem = !FIELD_NAME.test(name)
        ? 'whose name is not in camelCase'
        : isTaken(name)
          ? 'whose name Hillfort uses itself'
          : fieldProblem(field, types);
      if (problem) return `has "${name}" in its "${key}", ${problem}`;
    }
  };

const isFlagTaken = (name: string): boolean =>
  /^(help|version|trust|no[A-Z].*)$/.test(name) || Object.hasOwn(Constraint.properties, name);

const severity: Check = ({ severity = 'warning' }) =>
  !['error', 'warning'].includes(severity) && 'needs "error" or "warning" as its "severity"';

const flow: Check = ({ run, compute, exits = [], outputs = {} }) => {
  if ((typeof run === 'function') === (typeof compute === 'function'))
    return 'needs either a function "run" or a function "compute"';
  const isSound =
    isListOf(exits, FIELD_NAME) && !exits.some((name: string) => Object.hasOwn(outputs, name));
  return (
    !isSound && 'needs its "exits" as a list of names in camelCase, which are not those of outputs'
  );
};

const extensions: Check = ({ extensions }) =>
  !(isListOf(extensions, EXTENSION) && extensions.length > 0) &&
  'needs a list of "extensions" in lower case, such as [".csv"]';

/** For each list: the key that names an entry, what that may be, and the other checks. */
const LISTS: Readonly<Record<keyof Plugin, [key: string, pattern: RegExp, ...checks: Check[]]>> = {
  rules: ['id', ID_PATTERN, needs('check'), severity],
  filters: ['id', ID_PATTERN, needs('run'), fields('params', isFlagTaken)],
  commands: ['id', ID_PATTERN, needs('run')],
  scriptNodes: [
    'type',
    ID_PATTERN,
    fields('inputs', (name) => name === 'in'),
    fields('outputs', (name) => name === 'then' || name === 'exit'),
    flow,
  ],
  generatorNodes: [
    'type',
    ID_PATTERN,
    needs('sample'),
    fields('inputs', (name) => name === 'domain', ['number']),
  ],
  behaviours: ['component', /./, needs('create')],
  importers: ['id', ID_PATTERN, needs('run'), extensions],
  exporters: ['extension', EXTENSION, needs('run')],
};

const EXAMPLES = new Map([
  [ID_PATTERN, ' of letters, digits, "_" and "-"'],
  [EXTENSION, ' in lower case, such as ".csv"'],
]);

/** The plug-in that a module exports. */
export function checkedPlugin(exports: unknown): Plugin {
  const plugin: unknown = (exports as Untyped | undefined)?.default;
  if (!isObject(plugin))
    throw new InputError('A plug-in needs "export default definePlugin({ … })".');
  const known = Object.keys(LISTS);
  for (const [name, list = []] of Object.entries<unknown>(plugin)) {
    if (!known.includes(name))
      throw new InputError(
        `A plug-in has no "${name}".${didYouMean(name, known) || ` It may have ${quoted(known)}.`}`,
      );
    if (!Array.isArray(list)) throw new InputError(`"${name}" must be a list in [ ].`);
    const [key, pattern, ...checks] = LISTS[name as keyof Plugin];
    for (const [index, entry] of list.entries()) {
      if (typeof entry?.[key] !== 'string' || !pattern.test(entry[key]))
        throw new InputError(
          `Item ${index + 1} of "${name}" needs its "${key}"${EXAMPLES.get(pattern) ?? ''}.`,
        );
      for (const check of [textsAndTime, ...checks]) {
        const problem = check(entry);
        if (problem) throw new InputError(`"${entry[key]}" in "${name}" ${problem}.`);
      }
    }
  }
  return plugin as Plugin;
}
