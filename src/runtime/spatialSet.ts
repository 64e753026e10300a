import type { Vec3 } from '../core/base';
import type { Actor } from './actor';

/** The side of a cell, in metres. */
const CELL = 8;
/** Up to this many items, a linear scan beats the grid. */
const FEW = 8;

interface Entry<T> {
  readonly item: T;
  readonly actor: Actor;
  readonly order: number;
  readonly unwatch: () => void;
  cell: number;
}

const cellAt = (coordinate: number): number => Math.floor(coordinate / CELL);
/** Cells that lie 260 km apart share a key, which only costs a test of distance. */
const keyOf = (column: number, row: number): number => ((column & 0x7fff) << 15) | (row & 0x7fff);
export const cellOf = (position: Vec3): number => keyOf(cellAt(position[0]), cellAt(position[2]));

const NONE: readonly never[] = [];

function collect<T>(
  among: readonly Entry<T>[],
  centre: Vec3,
  range: number,
  found: Entry<T>[],
): void {
  for (const entry of among) {
    const at = entry.actor.transform.position;
    const squared = (at[0] - centre[0]) ** 2 + (at[1] - centre[1]) ** 2 + (at[2] - centre[2]) ** 2;
    if (Math.sqrt(squared) <= range) found.push(entry);
  }
}

/** A set of things that belong to actors, which finds those near a point. It follows their moves. */
export class SpatialSet<T> extends Set<T> {
  private readonly known = new Map<T, Entry<T>>();
  private readonly cells = new Map<number, Entry<T>[]>();
  private added = 0;

  constructor(private readonly actorOf: (item: T) => Actor) {
    super();
  }

  override add(item: T): this {
    if (this.has(item)) return this;
    const actor = this.actorOf(item);
    const unwatch = actor.watchCell(() => {
      this.leave(entry);
      this.enter(entry);
    });
    const entry: Entry<T> = { item, actor, order: this.added++, unwatch, cell: 0 };
    this.known.set(item, entry);
    this.enter(entry);
    return super.add(item);
  }

  override delete(item: T): boolean {
    const entry = this.known.get(item);
    if (!entry) return false;
    entry.unwatch();
    this.leave(entry);
    this.known.delete(item);
    return super.delete(item);
  }

  override clear(): void {
    for (const item of this) this.delete(item);
  }

  /** Those whose actors are within `range`, in the order that they were added. */
  within(centre: Vec3, range: number): T[] {
    const found: Entry<T>[] = [];
    const west = cellAt(centre[0] - range);
    const north = cellAt(centre[2] - range);
    const columns = cellAt(centre[0] + range) - west + 1;
    const rows = cellAt(centre[2] + range) - north + 1;
    if (this.size > FEW && columns * rows < this.size) {
      for (let column = 0; column < columns; column++)
        for (let row = 0; row < rows; row++)
          collect(this.cells.get(keyOf(west + column, north + row)) ?? NONE, centre, range, found);
    } else {
      collect([...this.known.values()], centre, range, found);
    }
    if (found.length > 1) found.sort((a, b) => a.order - b.order);
    return found.map(({ item }) => item);
  }

  private enter(entry: Entry<T>): void {
    entry.cell = entry.actor.cell;
    const others = this.cells.get(entry.cell);
    if (others) others.push(entry);
    else this.cells.set(entry.cell, [entry]);
  }

  private leave(entry: Entry<T>): void {
    const others = this.cells.get(entry.cell)!;
    others.splice(others.indexOf(entry), 1);
    if (others.length === 0) this.cells.delete(entry.cell);
  }
}
