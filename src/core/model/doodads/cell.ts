import { PackedRecord, type Json } from '../../records/json';

export const CELL_SIZE = 32;

export interface Doodad {
  readonly kind: string;
  readonly x: number;
  /** Above the ground. */
  readonly y: number;
  readonly z: number;
  /** In degrees, as are `pitch` and `roll`. */
  readonly yaw: number;
  readonly scale: number;
  readonly pitch: number;
  readonly roll: number;
  /** The fill that placed it or, as `@x,z`, the spot that it was first moved from. Otherwise empty. */
  readonly source: string;
}

/** Each doodad's numbers in `DoodadCell.numbers`: x, y, z, yaw, scale, pitch and roll. */
export const STRIDE = 7;
export const DEFAULTS = [0, 0, 0, 0, 1, 0, 0];
export const REQUIRED = 3;

/** The doodads of one 32 m square, as columns. */
export class DoodadCell extends PackedRecord implements Iterable<Doodad> {
  static readonly EMPTY = new DoodadCell([], new Float64Array(), []);

  constructor(
    readonly kinds: readonly string[],
    readonly numbers: Float64Array,
    readonly sources: readonly string[],
  ) {
    super();
  }

  static of(doodads: readonly Doodad[]): DoodadCell {
    const numbers = new Float64Array(doodads.length * STRIDE);
    doodads.forEach(({ x, y, z, yaw, scale, pitch, roll }, index) => {
      numbers.set([x, y, z, yaw, scale, pitch, roll], index * STRIDE);
    });
    return new DoodadCell(
      doodads.map(({ kind }) => kind),
      numbers,
      doodads.map(({ source }) => source),
    );
  }

  get size(): number {
    return this.kinds.length;
  }

  at(index: number): Doodad {
    const { numbers: n } = this;
    const at = index * STRIDE;
    return {
      kind: this.kinds[index],
      x: n[at],
      y: n[at + 1],
      z: n[at + 2],
      yaw: n[at + 3],
      scale: n[at + 4],
      pitch: n[at + 5],
      roll: n[at + 6],
      source: this.sources[index],
    };
  }

  *[Symbol.iterator](): IterableIterator<Doodad> {
    for (let index = 0; index < this.size; index++) yield this.at(index);
  }

  /** One tuple per doodad, without the defaults at its end. */
  toJSON(): Json {
    return this.kinds.map((kind, index) => {
      const source = this.sources[index];
      const start = index * STRIDE;
      let length = STRIDE;
      while (
        !source &&
        length > REQUIRED &&
        this.numbers[start + length - 1] === DEFAULTS[length - 1]
      )
        length--;
      const tuple: Json[] = [kind];
      for (let at = start; at < start + length; at++) tuple.push(this.numbers[at]);
      return source ? [...tuple, source] : tuple;
    });
  }

  equals(other: DoodadCell): boolean {
    return (
      this.size === other.size &&
      this.numbers.every((value, index) => value === other.numbers[index]) &&
      this.kinds.every(
        (kind, index) =>
          kind === other.kinds[index] && this.sources[index] === other.sources[index],
      )
    );
  }
}
