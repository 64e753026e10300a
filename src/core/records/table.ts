import { rootOfIdPath } from '../base/ids';
import { hashText } from '../base/random';
import { compareText } from '../base/text';
import { sameValue } from './json';

const BUCKETS = 256;
/** An edit of up to this many records is remembered, so that a diff across it need not search. */
const SMALL_EDIT = 64;
const NO_RECORDS: ReadonlyMap<string, never> = new Map<string, never>();

/** The paths under one id are edited together, so they share its bucket. */
const bucketOf = (id: string): number => hashText(rootOfIdPath(id)) % BUCKETS;

export interface Difference<T> {
  readonly id: string;
  readonly before?: T;
  readonly after?: T;
}

/**
 * An immutable map from id to record. Versions share every bucket that an edit did not touch,
 * so an edit copies one bucket and a diff skips the identical ones.
 */
export class Table<T> implements Iterable<[string, T]> {
  private static readonly EMPTY = new Table<never>(new Array(BUCKETS).fill(NO_RECORDS), 0);

  /** Kept, since the rules go through a table many times. A deep comparison does not see it. */
  #entries?: [string, T][];

  readonly #lineage: object;
  /** It holds the buckets of the version before, not the table, so that no chain of versions lives on. */
  #edit?: { readonly from: object; readonly ids: readonly string[] };

  private constructor(
    private readonly buckets: readonly ReadonlyMap<string, T>[],
    readonly size: number,
    lineage: object = {},
  ) {
    this.#lineage = lineage;
  }

  /** Shared by a table and all that were edited from it. Caches are keyed by it, and go with it. */
  get lineage(): object {
    return this.#lineage;
  }

  static of<T>(records: Iterable<readonly [string, T]> = []): Table<T> {
    return (Table.EMPTY as Table<T>).with(records);
  }

  get(id: string): T | undefined {
    return this.buckets[bucketOf(id)].get(id);
  }

  has(id: string): boolean {
    return this.get(id) !== undefined;
  }

  set(id: string, record: T | undefined): Table<T> {
    return this.with([[id, record]]);
  }

  /** Sets many records at once; `undefined` removes one. */
  with(records: Iterable<readonly [string, T | undefined]>): Table<T> {
    let buckets: ReadonlyMap<string, T>[] | undefined;
    let size = this.size;
    const ids: string[] = [];
    for (const { 0: id, 1: record } of records) {
      const index = bucketOf(id);
      const current = (buckets ?? this.buckets)[index];
      if (current.get(id) === record) continue;
      if (ids.length <= SMALL_EDIT) ids.push(id);
      buckets ??= [...this.buckets];
      const bucket =
        current === this.buckets[index] ? new Map(current) : (current as Map<string, T>);
      buckets[index] = bucket;
      size -= bucket.size;
      if (record === undefined) bucket.delete(id);
      else bucket.set(id, record);
      size += bucket.size;
    }
    if (!buckets) return this;
    const isFirst = this.buckets === Table.EMPTY.buckets;
    const table = new Table(buckets, size, isFirst ? undefined : this.#lineage);
    if (ids.length <= SMALL_EDIT) table.#edit = { from: this.buckets, ids };
    return table;
  }

  /** A table with the same ids, which need not be hashed again. */
  map<U>(convert: (record: T, id: string) => U): Table<U> {
    const buckets = this.buckets.map((bucket) => {
      if (bucket.size === 0) return NO_RECORDS;
      const converted = new Map<string, U>();
      bucket.forEach((record, id) => converted.set(id, convert(record, id)));
      return converted;
    });
    return new Table(buckets, this.size);
  }

  /** In an order that depends on the edit history. Use `sorted` where order shows. */
  [Symbol.iterator](): IterableIterator<[string, T]> {
    if (!this.#entries) {
      this.#entries = [];
      for (let index = 0; this.#entries.length < this.size; index++) {
        if (this.buckets[index] === NO_RECORDS) continue;
        for (const entry of this.buckets[index]) this.#entries.push(entry);
      }
    }
    return this.#entries.values();
  }

  /** In the same order as iterating, and several times as fast before the code has warmed up. */
  forEach(visit: (record: T, id: string) => void): void {
    for (const bucket of this.buckets) bucket.forEach(visit);
  }

  sorted(): [string, T][] {
    return [...this].sort(([a], [b]) => compareText(a, b));
  }

  /** The share of their structure that two versions do not have in common, from 0 to 1. */
  distanceTo(other: Table<T>): number {
    let differing = 0;
    for (let index = 0; index < BUCKETS; index++) {
      if (this.buckets[index] !== other.buckets[index]) differing++;
    }
    return differing / BUCKETS;
  }

  /** What differs in `next`, sorted by id. */
  diff(next: Table<T>, same = sameValue): Difference<T>[] {
    const differences: Difference<T>[] = [];
    if (next === this) return differences;
    const edited = this.idsEditedFor(next) ?? next.idsEditedFor(this);
    if (edited) {
      for (const id of new Set(edited)) {
        const [before, after] = [this.get(id), next.get(id)];
        if (!same(before, after)) differences.push({ id, before, after });
      }
      return differences.sort((a, b) => compareText(a.id, b.id));
    }
    for (let index = 0; index < BUCKETS; index++) {
      const [ours, theirs] = [this.buckets[index], next.buckets[index]];
      if (ours === theirs) continue;
      for (const [id, before] of ours) {
        const after = theirs.get(id);
        if (!same(before, after)) differences.push({ id, before, after });
      }
      for (const [id, after] of theirs) {
        if (!ours.has(id)) differences.push({ id, before: undefined, after });
      }
    }
    return differences.sort((a, b) => compareText(a.id, b.id));
  }

  /** The ids of the small edit that made `next` from this, if one did. */
  private idsEditedFor(next: Table<T>): readonly string[] | undefined {
    // A table from another bundle's copy of this class lacks the private field.
    return #edit in next && next.#edit?.from === this.buckets ? next.#edit.ids : undefined;
  }
}
