import { Type, type Static, type TOptional, type TSchema } from '@sinclair/typebox';
import { Choice, Recursion, Reference } from '../../records/schema';

export const VARIABLE_TYPES = [
  'number',
  'integer',
  'boolean',
  'string',
  'choice',
  'flags',
  'vector',
  'color',
  'entity',
  'graphNode',
  'asset',
  'object',
  'prefab',
  'script',
  'level',
  'list',
  'struct',
  'any',
] as const;
export type VariableType = (typeof VARIABLE_TYPES)[number];

export const HANDLES = ['radius', 'point', 'box', 'arrow'] as const;
export type Handle = (typeof HANDLES)[number];

export const Choices = (description: string): ReturnType<typeof Type.Unsafe<readonly string[]>> =>
  Type.Unsafe<readonly string[]>({
    type: 'array',
    items: Type.String(),
    description,
    minItems: 1,
  });

const plain = Type.Object({
  type: Choice(VARIABLE_TYPES, { description: 'What the variable holds.' }),
  description: Type.Optional(Type.String({ description: 'Shown in tooltips and hovers.' })),
  default: Type.Optional(Type.Unknown({ description: 'The value where none is given.' })),
  required: Type.Optional(
    Type.Boolean({ description: 'Leaving it unset or empty is an error.', default: false }),
  ),
  minimum: Type.Optional(Type.Number({ description: 'The least that a number may be.' })),
  maximum: Type.Optional(Type.Number({ description: 'The most that a number may be.' })),
  bits: Type.Optional(
    Type.Unsafe<32 | 64>({
      type: 'integer',
      enum: [32, 64],
      description: 'With 32, a number is baked as a float and an integer as an int32.',
      default: 64,
    }),
  ),
  unit: Type.Optional(
    Type.String({
      description: `Shown beside a number or vector. One in "m", "m/s" or "°" is converted to the engine's axes and scale.`,
    }),
  ),
  handle: Type.Optional(
    Choice(HANDLES, {
      description:
        'How the viewport draws it: a number as a radius, a vector as a point, box or arrow, and an entity or graph node as an arrow to it.',
    }),
  ),
  multiline: Type.Optional(
    Type.Boolean({ description: 'A string is typed in a box of several lines.', default: false }),
  ),
  choices: Type.Optional(Choices('What a choice or flags may be.')),
  choice: Type.Optional(
    Reference('choice', {
      description: 'In place of "choices": the name of a list under "choices" in hillfort.json.',
    }),
  ),
  struct: Type.Optional(
    Reference('struct', {
      description: 'In place of "fields": the name of a struct under "structs" in hillfort.json.',
    }),
  ),
  extensions: Type.Optional(
    Type.Unsafe<readonly string[]>({
      type: 'array',
      items: Type.String(),
      description: 'The kinds of file that an asset may be, such as "png".',
    }),
  ),
});

/** A typed variable, as a team declares it for a component, a graph kind, a struct or a script. */
export interface Variable extends Static<typeof plain> {
  of?: Variable;
  fields?: Variables;
}
export type Variables = Readonly<Record<string, Variable>>;

const inner = (description?: string): TSchema =>
  Recursion('variable', () => Variable, { description });

export const Variable = Type.Object({
  ...plain.properties,
  of: Type.Optional(inner('For a list: what each item is.')) as TOptional<
    ReturnType<typeof Type.Unsafe<Variable>>
  >,
  fields: Type.Optional(
    Type.Unsafe<Variables>({
      type: 'object',
      description: 'For a struct: its variables, by name.',
      additionalProperties: inner(),
    }),
  ),
});

export const Variables = Type.Unsafe<Variables>({
  type: 'object',
  description: 'Typed variables, by name.',
  additionalProperties: Variable,
});

const NUMBER = ['minimum', 'maximum', 'bits', 'unit', 'handle'] as const;

/** The keys that mean something only for some types. */
export const KEYS_OF_TYPE: Readonly<Partial<Record<VariableType, readonly (keyof Variable)[]>>> = {
  number: NUMBER,
  integer: NUMBER,
  string: ['multiline'],
  vector: ['unit', 'handle'],
  entity: ['handle'],
  graphNode: ['handle'],
  choice: ['choice', 'choices'],
  flags: ['choice', 'choices'],
  asset: ['extensions'],
  list: ['of'],
  struct: ['struct', 'fields'],
};

export const HANDLES_OF_TYPE: Readonly<Partial<Record<VariableType, readonly Handle[]>>> = {
  number: ['radius'],
  integer: ['radius'],
  vector: ['point', 'box', 'arrow'],
  entity: ['arrow'],
  graphNode: ['arrow'],
};

const PARTICULAR_KEYS = new Set(Object.values(KEYS_OF_TYPE).flat());

/** The keys that a declaration has, and that its type has no use for. */
export const idleKeysOf = (variable: Variable): (keyof Variable)[] =>
  [...PARTICULAR_KEYS].filter(
    (key) => variable[key] !== undefined && !KEYS_OF_TYPE[variable.type]?.includes(key),
  );
