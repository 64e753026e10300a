import type { TSchema } from '@sinclair/typebox';

/** How a variable is baked: as one column, or as the columns and rows of what it holds. */
export type Storage = 'u8' | 'i32' | 'f32' | 'f64' | 'vector' | 'text' | 'json' | Nesting;
type Nesting = 'list' | 'struct' | 'flags';

const isVector = ({ type, items, minItems, maxItems }: TSchema): boolean =>
  type === 'array' && items?.type === 'number' && minItems === 3 && maxItems === 3;

export function storageOf(schema: TSchema): Storage {
  const { type, widget, bits } = schema;
  if (type === 'string') return 'text';
  if (type === 'boolean') return 'u8';
  if (type === 'number') return bits === 32 ? 'f32' : 'f64';
  if (type === 'integer') return bits === 32 ? 'i32' : 'f64';
  if (widget === 'flags') return schema.items.enum ? 'flags' : 'list';
  if (widget === 'list' || widget === 'struct') return widget;
  return isVector(schema) ? 'vector' : 'json';
}

export const isNesting = (storage: Storage): storage is Nesting =>
  storage === 'list' || storage === 'struct' || storage === 'flags';

/** A length or a speed, which is baked in the engine's unit. */
export const isInMetres = ({ unit }: TSchema): boolean =>
  unit === 'm' || (unit?.startsWith('m/') ?? false);

/** The kind of section that holds nested variables as columns, for readers that have no JSON parser. */
export const FIELDS = 'fields';

/** One step of a JSON Pointer, which keeps paths apart whatever the names in them are. */
export const stepTo = (name: string): string =>
  `/${name.replaceAll('~', '~0').replaceAll('/', '~1')}`;

/** The step from a list to its items. */
export const ITEMS = '/*';
