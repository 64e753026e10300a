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

/** Most of a column repeats the row before, and few of the rest have a fraction. */
function shortened(floats: ArrayLike<number>, width: number): Float64Array {
  const plain = new Float64Array(floats);
  for (let at = 0; at < plain.length; at++) {
    const value = plain[at];
    if (value === (value | 0)) plain[at] = value + 0;
    else
      plain[at] = at >= width && value === floats[at - width] ? plain[at - width] : shortest(value);
  }
  return plain;
}

/** A column's value for each row: an array where it is wider than 1, and a truth value for a `u8`. */
export function cellsOf(column: Column): readonly unknown[] {
  if (isText(column)) return plainValues(column);
  const { type, width } = column;
  const values = type === 'f32' ? shortened(column.values, width) : new Float64Array(column.values);
  const cells = new Array<unknown>(values.length / width);
  for (let row = 0, at = 0; row < cells.length; row++, at += width) {
    // A literal is several times as fast as a slice.
    if (width === 1) cells[row] = type === 'u8' ? values[at] !== 0 : values[at];
    else if (width === 3) cells[row] = [values[at], values[at + 1], values[at + 2]];
    else if (width === 4) cells[row] = [values[at], values[at + 1], values[at + 2], values[at + 3]];
    else cells[row] = Array.from(values.subarray(at, at + width));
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
