import { damaged } from './readBaked';
import { isText, type Column, type NumberArrays, type NumberType, type Section } from './section';

/** The shortest decimal that means the same 32-bit number: 0.1, and not 0.10000000149011612. */
export function shortest(value: number): number {
  if (value === (value | 0)) return value + 0;
  // If five decimals are too few, as in most quaternions, so are fewer.
  const isShort = Math.fround(Math.round(value * 1e5) / 1e5) === value;
  for (let power = isShort ? 10 : 1e6; power <= 1e12; power *= 10) {
    const rounded = Math.round(value * power) / power;
    if (Math.fround(rounded) === value) return rounded + 0;
  }
  return value;
}

function parse(text: string): unknown {
  // The tags of most entities, for which starting the parser is most of the cost.
  if (text === '[]') return [];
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

// The engine shares the elements of a constant literal until they are written to, and most
// components have no transform of their own.

export function vectorAt(floats: Float32Array, row: number): number[] {
  const x = floats[3 * row];
  const y = floats[3 * row + 1];
  const z = floats[3 * row + 2];
  if (x === y && y === z) {
    if (x === 0) return [0, 0, 0];
    if (x === 1) return [1, 1, 1];
  }
  return [shortest(x), shortest(y), shortest(z)];
}

export function quaternionAt(floats: Float32Array, row: number): number[] {
  const x = floats[4 * row];
  const y = floats[4 * row + 1];
  const z = floats[4 * row + 2];
  const w = floats[4 * row + 3];
  if (w === 1 && x === 0 && y === 0 && z === 0) return [0, 0, 0, 1];
  return [shortest(x), shortest(y), shortest(z), shortest(w)];
}

/** A column's value for each row: an array where it is wider than 1, and a truth value for a `u8`. */
export function cellsOf(column: Column): ArrayLike<unknown> {
  if (isText(column)) return plainValues(column);
  const { type, width, values } = column;
  if (width === 1 && type !== 'u8') return type === 'f32' ? plainValues(column) : values;
  const cells = new Array<unknown>(values.length / width);
  const plain = width === 1 || (width === 3 && type === 'f32') ? undefined : plainValues(column);
  for (let row = 0; row < cells.length; row++) {
    if (plain) cells[row] = plain.slice(row * width, (row + 1) * width);
    else cells[row] = width === 1 ? values[row] !== 0 : vectorAt(values as Float32Array, row);
  }
  return cells;
}

/** Sets a key that a user may have named `__proto__`. */
export function setOwn(object: Record<string, unknown>, key: string, value: unknown): void {
  if (key !== '__proto__') object[key] = value;
  else
    Object.defineProperty(object, key, {
      value,
      enumerable: true,
      writable: true,
      configurable: true,
    });
}

/** One object for each row. */
export function rowsOf<Row = Record<string, unknown>>(section: Section | undefined): Row[] {
  if (!section) return [];
  const names = [...section.columns.keys()];
  const columns = names.map((name) => cellsOf(section.columns.get(name)!));
  const rows = new Array<Row>(section.rows);
  for (let row = 0; row < rows.length; row++) {
    const fields = {};
    for (let at = 0; at < names.length; at++) setOwn(fields, names[at], columns[at][row]);
    rows[row] = fields as Row;
  }
  return rows;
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
