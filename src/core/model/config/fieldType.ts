import { MAX_STRUCT_FIELDS } from '../../base/limits';
import { memoized } from '../../base/memo';
import { own } from '../../records/json';
import type { ProjectConfig } from './config';
import { HANDLES_OF_TYPE, type Handle, type Variable, type Variables } from './variables';

type Shape =
  | {
      readonly type: 'number' | 'integer';
      readonly bits: 32 | 64;
      readonly minimum?: number;
      readonly maximum?: number;
    }
  | {
      readonly type: 'choice' | 'flags';
      /** A choice holds one of them, and flags a list of any. */
      readonly choices: readonly string[];
      /** Its key under `choices` in hillfort.json, if it is shared. */
      readonly name?: string;
    }
  | {
      readonly type: 'asset';
      /** In lower case, without the dot. With none, any file will do. */
      readonly extensions: readonly string[];
    }
  | { readonly type: 'list'; readonly of: FieldType }
  | {
      readonly type: 'struct';
      readonly fields: FieldTypes;
      /** Its key under `structs` in hillfort.json, if it is shared. */
      readonly name?: string;
    }
  | { readonly type: 'boolean' | 'string' | 'vector' | 'color' | 'any' }
  | { readonly type: 'entity' | 'graphNode' | 'object' | 'prefab' | 'script' | 'level' };

/** A declaration as a finite tree: names are looked up, and what does not suit a type is left out. */
export type FieldType = Shape & {
  readonly description?: string;
  /** As it is written, so it may be wrong. `fieldsOf` gives values with sound defaults filled in. */
  readonly default?: unknown;
  readonly required: boolean;
  readonly unit?: string;
  readonly handle?: Handle;
  readonly multiline?: boolean;
};
export type FieldTypes = Readonly<Record<string, FieldType>>;

/** The named structs that are finite and within the limit. No other can be resolved. */
export const soundStructs = memoized(({ structs = {} }: ProjectConfig): ReadonlySet<string> => {
  const sizes = new Map<string, number>();
  const sizeOfAll = (fields: Variables = {}, depth: number): number =>
    Object.values(fields).reduce((sum, field) => sum + sizeOf(field, depth + 1), 0);
  function sizeOfNamed(name: string, depth: number): number {
    if (!sizes.has(name)) {
      // Infinite while it is being counted, so that a recursive struct exceeds the limit.
      sizes.set(name, Infinity);
      if (depth < MAX_STRUCT_FIELDS) sizes.set(name, sizeOfAll(own(structs, name)?.fields, depth));
    }
    return sizes.get(name)!;
  }
  function sizeOf({ type, of, struct, fields }: Variable, depth: number): number {
    if (type === 'list' && of) return 1 + sizeOf(of, depth + 1);
    if (type !== 'struct') return 1;
    return 1 + (struct === undefined ? sizeOfAll(fields, depth) : sizeOfNamed(struct, depth));
  }
  return new Set(Object.keys(structs).filter((name) => sizeOfNamed(name, 0) <= MAX_STRUCT_FIELDS));
});

/** What cannot be resolved holds anything, so that its values are kept. A rule says why. */
const UNRESOLVED: Shape = { type: 'any' };

function shapeOf(variable: Variable, config: ProjectConfig): Shape {
  const { type, minimum, maximum, bits = 64, extensions = [], choice, struct } = variable;
  switch (type) {
    case 'number':
    case 'integer':
      return { type, bits, minimum, maximum };
    case 'choice':
    case 'flags': {
      const unnamed = variable.choices ?? (type === 'choice' ? [''] : []);
      const choices = choice === undefined ? unnamed : own(config.choices, choice);
      return choices ? { type, choices: [...new Set(choices)], name: choice } : UNRESOLVED;
    }
    case 'asset':
      return {
        type,
        extensions: extensions.map((each) => each.replace(/^\*?\./, '').toLowerCase()),
      };
    case 'list':
      return { type, of: resolveVariable(variable.of ?? { type: 'any' }, config) };
    case 'struct': {
      if (struct !== undefined && !soundStructs(config).has(struct)) return UNRESOLVED;
      const { fields } = struct === undefined ? variable : config.structs![struct];
      return { type, fields: resolveVariables(fields, config), name: struct };
    }
    default:
      return { type };
  }
}

export function resolveVariable(variable: Variable, config: ProjectConfig): FieldType {
  const { type, unit, handle, struct = '', required = false } = variable;
  const shared = type === 'struct' ? own(config.structs, struct) : undefined;
  return {
    ...shapeOf(variable, config),
    description: variable.description ?? shared?.description,
    default: variable.default,
    required,
    unit: ['number', 'integer', 'vector'].includes(type) ? unit : undefined,
    multiline: type === 'string' ? variable.multiline : undefined,
    handle: HANDLES_OF_TYPE[type]?.find((each) => each === handle),
  };
}

export const resolveVariables = (
  variables: Variables | undefined,
  config: ProjectConfig,
): FieldTypes =>
  Object.fromEntries(
    Object.entries(variables ?? {}).map(([name, each]) => [name, resolveVariable(each, config)]),
  );
