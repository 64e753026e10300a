import { Type, type TProperties, type TSchema } from '@sinclair/typebox';
import { fitsSchema } from '../../records/fits';
import { isObject, own } from '../../records/json';
import { Choice, Color, Reference } from '../../records/schema';
import type { ProjectConfig } from './config';
import { Vector3 } from './fields';
import { resolveVariable, resolveVariables, type FieldType, type FieldTypes } from './fieldType';
import type { Variable, Variables } from './variables';

const FLOAT32_MAX = 3.4028234663852886e38;
const RANGES_OF_32_BITS = {
  number: [-FLOAT32_MAX, FLOAT32_MAX],
  integer: [-(2 ** 31), 2 ** 31 - 1],
};

const defined = (keywords: object): object =>
  Object.fromEntries(Object.entries(keywords).filter(([, value]) => value !== undefined));

function numberSchema(field: Extract<FieldType, { bits: number }>): TSchema {
  const { type, bits } = field;
  const [least, most] = bits === 32 ? RANGES_OF_32_BITS[type] : [-Infinity, Infinity];
  const low = Math.max(field.minimum ?? least, least);
  const high = Math.min(field.maximum ?? most, most);
  const range = defined({
    minimum: Number.isFinite(low) ? low : undefined,
    maximum: Number.isFinite(high) ? high : undefined,
    bits: bits === 32 ? bits : undefined,
  });
  return type === 'number'
    ? Type.Number({ ...range, default: Math.min(Math.max(0, low), high) })
    : Type.Integer({ ...range, default: Math.min(Math.max(0, Math.ceil(low)), Math.floor(high)) });
}

function plainSchema(field: FieldType): TSchema {
  switch (field.type) {
    case 'number':
    case 'integer':
      return numberSchema(field);
    case 'boolean':
      return Type.Boolean({ default: false });
    case 'string':
      return Type.String({ default: '', ...(field.multiline && { widget: 'multiline' }) });
    case 'choice':
      return Choice(field.choices, { default: field.choices[0] });
    case 'flags':
      return Type.Array(field.choices.length > 0 ? Choice(field.choices) : Type.String(), {
        default: [],
        uniqueItems: true,
        widget: 'flags',
      });
    case 'vector':
      return Vector3({ default: [0, 0, 0] });
    case 'color':
      return Color({ default: '#ffffff' });
    case 'entity':
      return Reference('entities');
    case 'graphNode':
      return Reference('graphNodes');
    case 'asset':
      return Reference(
        'asset',
        field.extensions.length > 0 ? { extensions: field.extensions } : {},
      );
    case 'object':
    case 'prefab':
    case 'script':
    case 'level':
      return Reference(field.type);
    case 'list':
      return Type.Array(fieldSchema(field.of), { default: [], widget: 'list' });
    case 'struct': {
      const members = Object.entries(fieldSchemas(field.fields));
      const schema = Type.Object(
        Object.fromEntries(members.map(([name, member]) => [name, Type.Optional(member)])),
        { widget: 'struct' },
      );
      return { ...schema, default: filledValue(schema, {}) };
    }
    case 'any':
      return Type.Unknown();
  }
}

/** The schema that forms, checks and the reference index read. */
export function fieldSchema(field: FieldType): TSchema {
  const { description, unit, handle, required } = field;
  const schema = plainSchema(field);
  const hasOwnDefault = fitsSchema(schema, field.default) || undefined;
  return {
    ...schema,
    ...defined({
      description,
      unit,
      handle,
      typeName: 'name' in field ? field.name : undefined,
      isRequired: required || undefined,
      hasOwnDefault,
      default: hasOwnDefault && filledValue(schema, field.default),
    }),
  };
}

const fieldSchemas = (fields: FieldTypes): TProperties =>
  Object.fromEntries(Object.entries(fields).map(([name, field]) => [name, fieldSchema(field)]));

export const variableSchema = (variable: Variable, config: ProjectConfig): TSchema =>
  fieldSchema(resolveVariable(variable, config));

export const variableSchemas = (
  variables: Variables | undefined,
  config: ProjectConfig,
): TProperties => fieldSchemas(resolveVariables(variables, config));

/**
 * A value with the default in place of whatever is absent or wrongly typed, at any depth, so that one
 * bad item does not cost a whole list. An unset reference is absent, or '' as an item of a list.
 */
export function filledValue(schema: TSchema, value: unknown): unknown {
  if (schema.widget === 'list' && Array.isArray(value))
    return value.map((item) => filledValue(schema.items, item) ?? (schema.items.type ? '' : null));
  if (schema.widget === 'flags' && Array.isArray(value))
    return [...new Set(value)].filter((flag) => fitsSchema(schema.items, flag));
  if (schema.widget === 'struct' && isObject(value)) {
    const members = Object.entries<TSchema>(schema.properties).map(([name, member]) => [
      name,
      filledValue(member, own(value, name)),
    ]);
    return defined({ ...value, ...Object.fromEntries(members) });
  }
  return fitsSchema(schema, value) ? value : schema.default;
}
