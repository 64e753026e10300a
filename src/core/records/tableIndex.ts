import { Table } from './table';

const NONE: ReadonlySet<string> = new Set();

/**
 * Finds records by something they hold, such as entities by parent. It follows whichever version
 * of the table it is asked about, at the cost of the difference from the last one.
 */
export class TableIndex<T> {
  private table = Table.of<T>();
  private readonly ids = new Map<string, Set<string>>();

  constructor(private readonly keysOf: (record: T) => readonly string[]) {}

  /** The result is valid until the index is asked about another version. */
  find(table: Table<T>, key: string): ReadonlySet<string> {
    this.follow(table);
    return this.ids.get(key) ?? NONE;
  }

  private follow(table: Table<T>): void {
    for (const { id, before, after } of this.table.diff(table)) {
      for (const key of before === undefined ? [] : this.keysOf(before)) {
        this.ids.get(key)?.delete(id);
        if (this.ids.get(key)?.size === 0) this.ids.delete(key);
      }
      for (const key of after === undefined ? [] : this.keysOf(after)) {
        this.ids.set(key, (this.ids.get(key) ?? new Set<string>()).add(id));
      }
    }
    this.table = table;
  }
}
