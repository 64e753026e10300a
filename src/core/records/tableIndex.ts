import { Table } from './table';

const NONE: ReadonlySet<string> = new Set();
/** Enough for a level with its draft, the game played on it, and a version to compare it with. */
const MAX_COPIES = 4;
/** Beyond this share of difference, a table is taken to be another document, or a large draft. */
const SAME_FAMILY = 0.1;

interface Copy<T> {
  table: Table<T>;
  readonly ids: Map<string, Set<string>>;
}

/**
 * Finds records by something they hold, such as entities by parent. It follows the few versions
 * of the table that it was last asked about, so a new one costs only its difference from the nearest.
 */
export class TableIndex<T> {
  /** The one used last comes first. */
  private copies: Copy<T>[] = [];

  constructor(private readonly keysOf: (record: T) => readonly string[]) {}

  /** The result is valid until the index is asked about another version. */
  find(table: Table<T>, key: string): ReadonlySet<string> {
    if (this.copies[0]?.table !== table) {
      const copy = this.nearestTo(table);
      this.follow(copy, table);
      this.copies = [copy, ...this.copies.filter((other) => other !== copy)].slice(0, MAX_COPIES);
    }
    return this.copies[0].ids.get(key) ?? NONE;
  }

  private nearestTo(table: Table<T>): Copy<T> {
    const distances = this.copies.map((copy) => copy.table.distanceTo(table));
    const least = Math.min(...distances);
    if (least <= SAME_FAMILY) return this.copies[distances.indexOf(least)];
    return this.copies[MAX_COPIES - 1] ?? { table: Table.of(), ids: new Map() };
  }

  private follow(copy: Copy<T>, table: Table<T>): void {
    const { ids } = copy;
    for (const { id, before, after } of copy.table.diff(table, Object.is)) {
      for (const key of before === undefined ? [] : this.keysOf(before)) {
        ids.get(key)?.delete(id);
        if (ids.get(key)?.size === 0) ids.delete(key);
      }
      for (const key of after === undefined ? [] : this.keysOf(after)) {
        ids.set(key, (ids.get(key) ?? new Set<string>()).add(id));
      }
    }
    copy.table = table;
  }
}
