import type { TObject, TSchema } from '@sinclair/typebox';
import { InputError } from '../../base/errors';
import type { Vec3 } from '../../base/math/transform';
import { filledValue } from '../../model/config/variableSchema';
import { own } from '../../records/json';
import { extentIn, pointIn, turnsIn, type Axes } from '../exporting/axes';
import { setOwn, shortest } from './rows';
import { jsons, numbers, section, texts, vectors, type Column, type Section } from './section';
import { FIELDS, isInMetres, isNesting, ITEMS, stepTo, storageOf } from './storage';

type Values = Readonly<Record<string, unknown>>;

/** Only a schema's unit says that a value is a length or a turn. Any other is left as it is. */
function vectorIn(axes: Axes, name: string, schema: TSchema, vector: Vec3): Vec3 {
  if (schema.unit === '°') return turnsIn(axes, vector);
  if (!isInMetres(schema)) return vector;
  const isExtent = schema.handle ? schema.handle === 'box' : name === 'size';
  return isExtent ? extentIn(axes, vector, axes.unitsPerMetre) : pointIn(axes, vector);
}

function numberIn(axes: Axes, name: string, schema: TSchema, value: number): number {
  const scaled = isInMetres(schema) ? value * axes.unitsPerMetre : value;
  if (schema.bits !== 32) return scaled;
  const narrow = schema.type === 'integer' ? scaled | 0 : shortest(Math.fround(scaled));
  if (schema.type === 'integer' ? narrow === scaled : Number.isFinite(narrow)) return narrow;
  throw new InputError(`"${name}" is ${scaled} in the engine's unit, which 32 bits cannot hold.`);
}

/** A value as the game gets it, at any depth: in the engine's axes, and with '' for an unset reference. */
function valueIn(axes: Axes, name: string, schema: TSchema, value: unknown): unknown {
  switch (storageOf(schema)) {
    case 'text':
      return value ?? '';
    case 'i32':
    case 'f32':
    case 'f64':
      return numberIn(axes, name, schema, Number(value ?? 0));
    case 'vector':
      return vectorIn(axes, name, schema, (value ?? [0, 0, 0]) as Vec3);
    case 'list':
      return (value as unknown[]).map((item) => valueIn(axes, name, schema.items, item));
    case 'struct':
      return valuesIn(axes, schema as TObject, value as Values);
    default:
      return value ?? null;
  }
}

const valuesIn = (axes: Axes, { properties }: TObject, values: Values): Values => ({
  ...values,
  ...Object.fromEntries(
    Object.entries(properties).map(([name, schema]) => [
      name,
      valueIn(axes, name, schema, own(values, name)),
    ]),
  ),
});

function columnOf(schema: TSchema, values: readonly unknown[]): Column {
  const storage = storageOf(schema);
  if (storage === 'text') return texts(values as string[]);
  if (storage === 'vector') return vectors(values as Vec3[], 3);
  if (storage === 'json' || isNesting(storage)) return jsons(values);
  return numbers(storage, values.map(Number));
}

/** A declared variable, with what each record gives the game for it. */
interface Variable {
  readonly name: string;
  readonly schema: TSchema;
  readonly values: readonly unknown[];
}

const variablesOf = (
  axes: Axes,
  fields: TObject | undefined,
  records: readonly Values[],
): Variable[] =>
  Object.keys(fields?.properties ?? {}).map((name) => {
    const schema = fields!.properties[name];
    const values = records.map((record) =>
      valueIn(axes, name, schema, filledValue(schema, own(record, name))),
    );
    return { name, schema, values };
  });

const isTaken = (columns: object, name: string): boolean =>
  name === 'extra' || Object.hasOwn(columns, name);

function withColumns(
  columns: Record<string, Column>,
  variables: readonly Variable[],
  records: readonly Values[],
): Record<string, Column> {
  const all = { ...columns };
  const displaced = variables.filter(({ name }) => isTaken(columns, name));
  for (const { name, schema, values } of variables)
    if (!isTaken(columns, name)) setOwn(all, name, columnOf(schema, values));
  let hasExtra = displaced.length > 0 && records.length > 0;
  const extra = records.map((record, row) => {
    const rest = {};
    for (const name in record) {
      if (Object.hasOwn(all, name) && !isTaken(columns, name)) continue;
      setOwn(rest, name, record[name]);
      hasExtra = true;
    }
    for (const { name, values } of displaced) setOwn(rest, name, values[row]);
    return rest;
  });
  if (hasExtra) all.extra = jsons(extra);
  return all;
}

/**
 * The given columns, and one for each declared variable, with defaults filled in. Variables that are
 * not declared, or whose name is taken, go into the column `extra` as one JSON object a row.
 */
export const withVariables = (
  axes: Axes,
  columns: Record<string, Column>,
  fields: TObject | undefined,
  records: readonly Values[],
): Record<string, Column> => withColumns(columns, variablesOf(axes, fields, records), records);

/** Leaves out each `sparse` variable that no record uses, so that it gets no column. */
function withoutUnused(
  known: TObject | undefined,
  records: readonly Values[],
): { fields: TObject | undefined; records: readonly Values[] } {
  const unused = Object.keys(known?.properties ?? {}).filter((name) => {
    const field = known!.properties[name];
    return field.sparse && records.every((row) => (row[name] ?? field.default) === field.default);
  });
  if (unused.length === 0) return { fields: known, records };
  const used = <T>(values: Record<string, T>): Record<string, T> =>
    Object.fromEntries(Object.entries(values).filter(([name]) => !unused.includes(name)));
  return {
    fields: known && { ...known, properties: used(known.properties) },
    records: records.map(used),
  };
}

/** A table with a row for each value and a column for each leaf, and then the tables of its lists' items. */
function fieldSections(name: string, schema: TSchema, values: readonly unknown[]): Section[] {
  const columns: Record<string, Column> = {};
  const itemSections: Section[] = [];
  function flatten(path: string, schema: TSchema, values: readonly unknown[]): void {
    const storage = storageOf(schema);
    if (storage === 'struct') {
      for (const [key, member] of Object.entries<TSchema>(schema.properties))
        flatten(
          path + stepTo(key),
          member,
          (values as Values[]).map((each) => each[key]),
        );
    } else if (storage === 'flags') {
      for (const flag of schema.items.enum as string[])
        columns[path + stepTo(flag)] = numbers(
          'u8',
          (values as string[][]).map((each) => +each.includes(flag)),
        );
    } else if (storage === 'list') {
      let end = 0;
      const ranges = (values as unknown[][]).flatMap(({ length }) => [
        (end += length) - length,
        length,
      ]);
      columns[path] = numbers('u32', ranges, 2);
      itemSections.push(...fieldSections(name + path + ITEMS, schema.items, values.flat()));
    } else columns[path] = columnOf(schema, values);
  }
  if (values.length > 0) flatten('', schema, values);
  return Object.keys(columns).length > 0 ? [section(FIELDS, name, columns), ...itemSections] : [];
}

/** A section `withVariables`, and `fields` sections for the variables that it holds only as JSON. */
export function variableSections(
  axes: Axes,
  { kind, name }: Pick<Section, 'kind' | 'name'>,
  columns: Record<string, Column>,
  known: TObject | undefined,
  written: readonly Values[],
): Section[] {
  const { fields, records } = withoutUnused(known, written);
  const variables = variablesOf(axes, fields, records);
  const table = section(kind, name, withColumns(columns, variables, records));
  const apart = variables.filter(
    (each) => isTaken(columns, each.name) || isNesting(storageOf(each.schema)),
  );
  if (apart.length === 0) return [table];
  const byName = (valueOf: (variable: Variable) => unknown): Values =>
    Object.fromEntries(apart.map((variable) => [variable.name, valueOf(variable)]));
  const struct = { ...fields!, widget: 'struct', properties: byName(({ schema }) => schema) };
  const rows = records.map((_, row) => byName(({ values }) => values[row]));
  return [table, ...fieldSections(kind + stepTo(name), struct, rows)];
}
