import type { TObject, TSchema } from '@sinclair/typebox';
import { fieldsOf } from '../../model/catalog/resolveComponents';
import type { Vec3 } from '../../base/math/transform';
import { own } from '../../records/json';
import { extentIn, pointIn, turnsIn, type Axes } from '../exporting/axes';
import { jsons, numbers, texts, type Column } from './section';

type Values = Readonly<Record<string, unknown>>;

const isVector = ({ type, items, minItems, maxItems }: TSchema): boolean =>
  type === 'array' && items?.type === 'number' && minItems === 3 && maxItems === 3;

/** Only a schema's unit says that a value is a length or a turn. Any other is left as it is. */
function vectorIn(axes: Axes, name: string, { unit }: TSchema, vector: Vec3): Vec3 {
  if (unit === '°') return turnsIn(axes, vector);
  if (unit !== 'm') return vector;
  return name === 'size' ? extentIn(axes, vector, axes.unitsPerMetre) : pointIn(axes, vector);
}

function declaredColumn(axes: Axes, name: string, schema: TSchema, values: unknown[]): Column {
  if (schema.type === 'string') return texts(values.map((value) => (value ?? '') as string));
  if (schema.type === 'boolean') return numbers('u8', values.map(Number));
  if (schema.type === 'number' || schema.type === 'integer') {
    const factor = /^m(\/|$)/.test(schema.unit ?? '') ? axes.unitsPerMetre : 1;
    return numbers(
      'f64',
      values.map((value) => Number(value ?? 0) * factor),
    );
  }
  if (!isVector(schema)) return jsons(values);
  const vectors = values.map((value) => vectorIn(axes, name, schema, (value ?? [0, 0, 0]) as Vec3));
  return numbers('f32', vectors.flat(), 3);
}

/** Leaves out each `sparse` variable that no record uses, so that it gets no column. */
export function withoutUnused(
  known: TObject | undefined,
  records: readonly Values[],
): { fields: TObject | undefined; records: Values[] } {
  const unused = Object.entries(known?.properties ?? {})
    .filter(
      ([name, field]) =>
        field.sparse && records.every((row) => (row[name] ?? field.default) === field.default),
    )
    .map(([name]) => name);
  const used = <T>(values: Record<string, T>): Record<string, T> =>
    Object.fromEntries(Object.entries(values).filter(([name]) => !unused.includes(name)));
  return {
    fields: known && { ...known, properties: used(known.properties) },
    records: records.map(used),
  };
}

/**
 * The given columns, and one for each declared variable, with defaults filled in. Variables that are
 * not declared, or whose name is taken, go into the column `extra` as one JSON object a row.
 */
export function withVariables(
  axes: Axes,
  columns: Record<string, Column>,
  fields: TObject | undefined,
  records: readonly Values[],
): Record<string, Column> {
  const filled = records.map((record): Values => ({
    ...record,
    ...(fields && fieldsOf({ fields }, record)),
  }));
  const declared = Object.entries(fields?.properties ?? {}).filter(
    ([name]) => name !== 'extra' && !Object.hasOwn(columns, name),
  );
  const inColumns = new Set(declared.map(([name]) => name));
  const extra = filled.map((record) =>
    Object.entries(record).filter(([name]) => !inColumns.has(name)),
  );
  const variables = declared.map(([name, schema]) => {
    const values = filled.map((record) => own(record, name));
    return [name, declaredColumn(axes, name, schema, values)];
  });
  return {
    ...columns,
    ...Object.fromEntries(variables),
    ...(extra.some(({ length }) => length > 0) && {
      extra: jsons(extra.map((entries) => Object.fromEntries(entries))),
    }),
  };
}
