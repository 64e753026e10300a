import { numbers, section, texts, type NumberType, type Section } from '../baked/section';

/** A column's type, with its width if that is not 1. */
export type ColumnType = 'text' | NumberType | readonly [type: NumberType, width: number];

export type RowOf<Columns> = {
  readonly [Name in keyof Columns]: Columns[Name] extends 'text'
    ? string
    : Columns[Name] extends 'u8'
      ? boolean
      : Columns[Name] extends NumberType
        ? number
        : readonly number[];
};

/** A section that is filled row by row. */
export class SectionBuilder<const Columns extends Readonly<Record<string, ColumnType>>> {
  readonly rows: RowOf<Columns>[] = [];
  private readonly known = new Map<string, number>();

  constructor(
    private readonly kind: string,
    private readonly columns: Columns,
  ) {}

  add(row: RowOf<Columns>): number {
    return this.rows.push(row) - 1;
  }

  /** The number of an equal row, which is added if there is none. */
  addOnce(row: RowOf<Columns>): number {
    const key = JSON.stringify(row);
    if (!this.known.has(key)) this.known.set(key, this.add(row));
    return this.known.get(key)!;
  }

  build(): Section {
    const columns = Object.entries(this.columns).map(([name, type]) => {
      const values = this.rows.map((row): unknown => row[name]);
      if (type === 'text') return [name, texts(values as string[])];
      const [packing, width] = typeof type === 'string' ? [type, 1] : type;
      return [name, numbers(packing, values.flat().map(Number), width)];
    });
    return section(this.kind, '', Object.fromEntries(columns));
  }
}
