import {
  Type,
  type Static,
  type TObject,
  type TOptional,
  type TProperties,
  type TSchema,
} from '@sinclair/typebox';
import { Vector3 } from './fields';
import { fitsSchema } from '../../records/fits';
import { Choice, Color, Reference } from '../../records/schema';

const VARIABLE_TYPES = [
  'number',
  'integer',
  'boolean',
  'string',
  'choice',
  'vector',
  'color',
  'entity',
  'graphNode',
  'level',
  'any',
] as const;

const plainFields = {
  type: Choice([...VARIABLE_TYPES, 'list'], { description: 'What the variable holds.' }),
  description: Type.Optional(Type.String({ description: 'Shown in tooltips and hovers.' })),
  default: Type.Optional(Type.Unknown({ description: 'The value where none is given.' })),
  minimum: Type.Optional(Type.Number({ description: 'For a number.' })),
  maximum: Type.Optional(Type.Number({ description: 'For a number.' })),
  choices: Type.Optional(Type.Array(Type.String(), { description: 'For a choice.', minItems: 1 })),
};

const withItems = <T extends TProperties>(
  of: T,
): typeof plainFields & { of: TOptional<TObject<T>> } => ({
  ...plainFields,
  of: Type.Optional(
    Type.Object(of, { description: 'For a list: what each item is.' }),
  ) as TOptional<TObject<T>>,
});

/**
 * A typed variable, as a team declares it for a component, a graph kind or a script. Its lists are
 * spelled out three deep, since forms and `fitsSchema` follow no `$ref`.
 */
export const Variable = Type.Object(withItems(withItems(withItems(plainFields))));
export type Variable = Static<typeof Variable>;
export type Variables = Readonly<Record<string, Variable>>;

export const Variables = Type.Unsafe<Variables>({
  type: 'object',
  description: 'Typed variables, by name.',
  additionalProperties: Variable,
});

function plainSchema({ type, minimum, maximum, choices = [''], of }: Variable): TSchema {
  const range = {
    ...(minimum !== undefined && { minimum }),
    ...(maximum !== undefined && { maximum }),
  };
  const zero = Math.min(Math.max(0, minimum ?? 0), maximum ?? Infinity);
  switch (type) {
    case 'number':
      return Type.Number({ ...range, default: zero });
    case 'integer':
      return Type.Integer({ ...range, default: zero });
    case 'boolean':
      return Type.Boolean({ default: false });
    case 'string':
      return Type.String({ default: '' });
    case 'choice':
      return Choice(choices, { default: choices[0] });
    case 'vector':
      return Vector3({ default: [0, 0, 0] });
    case 'color':
      return Color({ default: '#ffffff' });
    case 'entity':
      return Reference('entities');
    case 'graphNode':
      return Reference('graphNodes');
    case 'level':
      return Reference('level');
    case 'list':
      return Type.Array(variableSchema(of ?? { type: 'any' }), { default: [], widget: 'list' });
    case 'any':
      return Type.Unknown();
  }
}

export function variableSchema(variable: Variable): TSchema {
  const schema = plainSchema(variable);
  return {
    ...schema,
    ...(variable.description !== undefined && { description: variable.description }),
    ...(fitsSchema(schema, variable.default) && { default: variable.default }),
  };
}

export const variableSchemas = (variables: Variables = {}): TProperties =>
  Object.fromEntries(
    Object.entries(variables).map(([name, variable]) => [name, variableSchema(variable)]),
  );
