import { Type, type TObject, type TSchema, type TString } from '@sinclair/typebox';
import { ID_PATTERN } from '../base/ids';
import { memoized } from '../base/memo';
import { isObject, own, sameValue, type Json, type Path } from './json';

/** Schema keywords of our own. Forms, checks, copy, delete and merge all read them. */
export interface Annotations {
  readonly title?: string;
  readonly description?: string;
  readonly default?: unknown;
  /** A table of the same file, or `doodad`, `object`, `script`, `generator`, `model`, `image`. */
  readonly refersTo?: string;
  /** The same, for the keys of an object. */
  readonly keysReferTo?: string;
  /** Picks a form control other than the type's usual one. */
  readonly widget?: string;
  readonly unit?: string;
  /** What a form calls some of its choices, where that is not their title. */
  readonly labels?: Readonly<Record<string, string>>;
  /** How far one step of a drag or slider moves a number. */
  readonly step?: number;
  /** It is baked as a column only in a level that uses it. */
  readonly sparse?: boolean;
  /** The kinds of file that it may name, in lower case and without the dot. */
  readonly extensions?: readonly string[];
  /** Leaving it unset or empty is a finding, though the file still opens. */
  readonly isRequired?: boolean;
  /** Its default is declared, and not just its type's zero. */
  readonly hasOwnDefault?: boolean;
  /** How the viewport draws it: `radius`, `point`, `box` or `arrow`. */
  readonly handle?: string;
  /** A number that is baked in 32 bits. */
  readonly bits?: 32;
  /** The name under which hillfort.json declares its struct or choices. */
  readonly typeName?: string;
}

/** On an object schema: gives the fuller schema for a value of a kind that we know. */
export const VARIANT = Symbol('variant');
export type VariantOf = (value: Json) => TSchema | undefined;

export const variantOf = (schema: TSchema | undefined): VariantOf | undefined =>
  (schema as { [VARIANT]?: VariantOf } | undefined)?.[VARIANT];

const TARGET = Symbol('target');

/** Stands for a schema that encloses it. `withDefinitions` makes that plain JSON Schema. */
export const Recursion = (name: string, target: () => TSchema, options: Annotations): TSchema =>
  Type.Unsafe({ $ref: `#/definitions/${name}`, ...options, [TARGET]: target });

/** The schema that a `Recursion` stands for. */
export const targetOf = (schema: unknown): TSchema | undefined =>
  (schema as { [TARGET]?: () => TSchema } | undefined)?.[TARGET]?.();

export const Id = (options: Annotations = {}): TString =>
  Type.String({ pattern: ID_PATTERN.source, ...options });

export const Reference = (refersTo: string, options: Annotations = {}): TString =>
  Type.String({ refersTo, ...options });

export const Color = (options: Annotations = {}): TString =>
  Type.String({ pattern: '^#[0-9A-Fa-f]{6}$', widget: 'color', ...options });

export const Choice = <const T extends string>(
  values: readonly T[],
  options: Annotations = {},
): ReturnType<typeof Type.Unsafe<T>> =>
  Type.Unsafe<T>({ type: 'string', enum: values, ...options });

/** An object whose keys are ids. */
export const IdMap = <T extends TSchema>(
  values: T,
  options: Annotations = {},
): ReturnType<typeof Type.Unsafe<Readonly<Record<string, T['static']>>>> =>
  Type.Unsafe({
    type: 'object',
    propertyNames: { pattern: ID_PATTERN.source },
    additionalProperties: values,
    ...options,
  });

/** The schema of a member or item, or `undefined` for a key that the schema does not know. */
export function childSchema(
  schema: TSchema | undefined,
  key: string | number,
): TSchema | undefined {
  if (!schema) return undefined;
  if (schema.items) return Array.isArray(schema.items) ? schema.items[Number(key)] : schema.items;
  const rest: unknown = schema.additionalProperties;
  const child =
    own<TSchema>(schema.properties, String(key)) ??
    (isObject(rest) ? (rest as TSchema) : undefined);
  return child?.$ref ? targetOf(child) : child;
}

/** Most of a level is numbers and lists of them, which hold no keys and no references. */
const isNumeric = (value: Json): boolean =>
  typeof (Array.isArray(value) ? value[0] : value) === 'number';

/**
 * A schema in the one shape that `walkSchema` reads. Reading schemas directly is megamorphic, and
 * slow.
 */
interface Route {
  readonly schema: TSchema;
  readonly variant?: VariantOf;
  readonly isReference: boolean;
  readonly members: ReadonlyMap<string | number, Route>;
}

const routeOf: (schema: TSchema) => Route = memoized((schema: TSchema) => ({
  schema,
  variant: variantOf(schema),
  isReference: schema.refersTo !== undefined,
  members: new Map(
    Object.entries<TSchema>(schema.properties ?? {})
      .filter(([, member]) => !member.$ref)
      .map(([key, member]) => [key, routeOf(member)]),
  ),
}));

export type SchemaVisitor = (schema: TSchema, value: Json, path: Path) => void;

/** Whether a value is an object with a key of its own that its schema does not allow. */
export function hasUnknownKey({ properties, additionalProperties }: TSchema, value: Json): boolean {
  if (!properties || additionalProperties || !isObject(value)) return false;
  for (const key in value) if (!Object.hasOwn(properties, key)) return true;
  return false;
}

/** Visits a value and all inside it that its schema describes, apart from numbers and prose. */
export function walkSchema(
  schema: TSchema,
  value: Json,
  visit: SchemaVisitor,
  path: Path = [],
): void {
  walk(routeOf(schema), value, visit, path);
}

function walk(general: Route, value: Json, visit: SchemaVisitor, path: Path): void {
  const variant = general.variant?.(value);
  const { schema, members } = variant ? routeOf(variant) : general;
  visit(schema, value, path);
  if (typeof value !== 'object' || value === null) return;
  for (const name in value) {
    const member = (value as Record<string, Json | undefined>)[name];
    if (member === undefined || isNumeric(member)) continue;
    const key = Array.isArray(value) ? Number(name) : name;
    let route = members.get(key);
    if (!route) {
      const child = childSchema(schema, key);
      route = child && routeOf(child);
    }
    if (route && (typeof member !== 'string' || route.isReference))
      walk(route, member, visit, [...path, key]);
  }
}

/** Drops the fields that hold their default, which are never written. */
export function withoutDefaults<T>(schema: TSchema, record: T): T {
  if (!isObject(record) || !schema.properties) return record;
  const kept = Object.entries(record).filter(
    ([key, value]) =>
      value !== undefined &&
      (schema.required?.includes(key) ||
        !sameValue(value, own<TSchema>(schema.properties, key)?.default)),
  );
  return Object.fromEntries(kept) as T;
}

/** Fills in every field that is absent and has a default. */
export function withDefaults<T extends object>(
  schema: TObject,
  record: T | undefined,
): Required<T> {
  const filled: Record<string, unknown> = { ...record };
  for (const [key, field] of Object.entries(schema.properties)) {
    if (filled[key] === undefined && field.default !== undefined) filled[key] = field.default;
  }
  return filled as Required<T>;
}
