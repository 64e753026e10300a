import { Table } from './table';

const NONE: ReadonlySet<string> = new Set();
/** Enough for a level with its draft, the game played on it, and the versions of a merge. */
const MAX_COPIES = 4;
/**
 * A table that differs from every indexed version by more than this share gets an index of its own.
 */
const SAME_FAMILY = 0.1;

interface Copy<T> {
  table: Table<T>;
  readonly ids: Map<string, Set<string>>;
}

function nearestTo<T>(table: Table<T>, copies: readonly Copy<T>[]): Copy<T> {
  const distances = copies.map((copy) => copy.table.distanceTo(table));
  const least = Math.min(...distances);
  if (least <= SAME_FAMILY) return copies[distances.indexOf(least)];
  return copies[MAX_COPIES - 1] ?? { table: Table.of(), ids: new Map() };
}

/**
 * Finds records by something they hold, such as entities by parent. It follows the few versions
 * of each table that it was last asked about, so a new one costs only its difference from the nearest.
 */
export class TableIndex<T> {
  /** By lineage, so that documents share nothing. The one used last comes first. */
  private readonly copies = new WeakMap<object, Copy<T>[]>();

  constructor(private readonly keysOf: (record: T) => readonly string[]) {}

  /** The result is valid until the index is asked about another version. */
  find(table: Table<T>, key: string): ReadonlySet<string> {
    if (table.size === 0) return NONE;
    let copies = this.copies.get(table.lineage) ?? [];
    if (copies[0]?.table !== table) {
      const copy = nearestTo(table, copies);
      this.follow(copy, table);
      copies = [copy, ...copies.filter((other) => other !== copy)].slice(0, MAX_COPIES);
      this.copies.set(table.lineage, copies);
    }
    return copies[0].ids.get(key) ?? NONE;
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
