import { damaged } from './readBaked';
import { isText, type Column, type NumberArrays, type NumberType, type Section } from './section';

/** The shortest decimal that means the same 32-bit number: 0.1, and not 0.10000000149011612. */
export function shortest(value: number): number {
  for (let power = 1; power <= 1e12; power *= 10) {
    const rounded = Math.round(value * power) / power;
    if (Math.fround(rounded) === value) return rounded + 0;
  }
  return value;
}

function parse(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    throw damaged('a column holds broken JSON');
  }
}

/** A column as plain values, with the numbers of a row one after another. */
export function plainValues(column: Column): readonly unknown[] {
  if (isText(column)) return column.type === 'json' ? column.values.map(parse) : column.values;
  const plain = Array.from(column.values);
  return column.type === 'f32' ? plain.map(shortest) : plain;
}

/** One object for each row. A `u8` is a truth value there. */
export function rowsOf<Row = Record<string, unknown>>(section: Section | undefined): Row[] {
  if (!section) return [];
  const columns = [...section.columns].map(([name, column]) => ({
    name,
    type: column.type,
    width: column.width,
    values: plainValues(column),
  }));
  return Array.from({ length: section.rows }, (_, row) => {
    const fields = columns.map(({ name, type, width, values }) => {
      const value = width > 1 ? values.slice(row * width, (row + 1) * width) : values[row];
      return [name, type === 'u8' ? value !== 0 : value];
    });
    return Object.fromEntries(fields) as Row;
  });
}

/** A row with the variables that have no column of their own beside those that do. */
export const withExtra = <Row>({ extra, ...fields }: Record<string, unknown>): Row =>
  ({ ...(extra as object), ...fields }) as Row;

/** A column of numbers, where it lies in the file. */
export function numbersIn<T extends NumberType>(
  section: Section | undefined,
  name: string,
  type: T,
  length: number,
): NumberArrays[T] {
  const column = section?.columns.get(name);
  if (column?.type !== type || column.values.length !== length)
    throw damaged(`the column "${name}" is missing or has the wrong size`);
  return column.values as NumberArrays[T];
}

export function rowAt<T>(rows: readonly T[], index: unknown): T {
  if (typeof index !== 'number' || !(index in rows))
    throw damaged('a row refers to one that is not there');
  return rows[index];
}
