import type { Packing } from '../records/format';
import { PackedRecord, type Json } from '../records/json';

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
  /** The fill that placed it, so that it can replace its own result. Empty for any other. */
  readonly source: string;
}

/** Each doodad's numbers in `DoodadCell.numbers`: x, y, z, yaw, scale, pitch and roll. */
export const STRIDE = 7;
const DEFAULTS = [0, 0, 0, 0, 1, 0, 0];
const REQUIRED = 3;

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

function decode(json: Json): DoodadCell {
  const tuples = json as readonly (readonly Json[])[];
  const numbers = new Float64Array(tuples.length * STRIDE);
  tuples.forEach((tuple, index) => {
    for (let at = 0; at < STRIDE; at++)
      numbers[index * STRIDE + at] = (tuple[at + 1] as number | undefined) ?? DEFAULTS[at];
  });
  const texts = (at: number): string[] =>
    tuples.map((tuple) => (tuple[at] as string | undefined) ?? '');
  return new DoodadCell(texts(0), numbers, texts(STRIDE + 1));
}

const [QUOTE, COMMA, MINUS, POINT, ZERO, OPEN, CLOSE] = [34, 44, 45, 46, 48, 91, 93];
const POWERS = Array.from({ length: 16 }, (_, exponent) => Number(`1e${exponent}`));
let scratch = new Float64Array(STRIDE * 1024);

/** The names met lately. Cells mostly repeat the same few, and then share their strings. */
const names: string[] = [];
const MAX_NAMES = 64;

/** Reads canonical tuples straight into columns, several times faster than through `JSON.parse`. */
function scan(text: string, start: number): { value: DoodadCell; end: number } | undefined {
  const [kinds, sources]: string[][] = [[], []];
  let at = start;

  const skipSpace = (): number => {
    let end = at;
    let code = text.charCodeAt(end);
    while (code === 32 || code === 10 || code === 13 || code === 9) code = text.charCodeAt(++end);
    at = end;
    return code;
  };
  const readName = (): string | undefined => {
    if (text.charCodeAt(at) !== QUOTE) return undefined;
    const length = text.indexOf('"', at + 1) - at - 1;
    let name: string | undefined;
    for (let index = 0; name === undefined && index < names.length; index++) {
      const known = names[index];
      const isLike = known.length === length && known.charCodeAt(0) === text.charCodeAt(at + 1);
      if (isLike && text.startsWith(known, at + 1)) name = known;
    }
    if (name === undefined) {
      if (length <= 0 || /[^ -[\]-\uffff]/.test(text.slice(at + 1, at + 1 + length)))
        return undefined;
      if (names.length === MAX_NAMES) names.length = 0;
      // A copy, because a slice would keep the whole file's text alive.
      names.push((name = JSON.parse(text.slice(at, at + length + 2)) as string));
    }
    at += length + 2;
    return name;
  };
  // Up to 15 digits and a power of ten are both exact, so their quotient is rounded correctly.
  const readNumber = (): number => {
    const sign = text.charCodeAt(at) === MINUS ? (at++, -1) : 1;
    const first = at;
    let digits = 0;
    let point = -1;
    // A local counter, since the shared `at` cannot stay in a register.
    let end = first;
    for (; ; end++) {
      const code = text.charCodeAt(end);
      if (code >= ZERO && code <= ZERO + 9) digits = digits * 10 + (code - ZERO);
      else if (code === POINT && point < 0) point = end;
      else break;
    }
    at = end;
    const whole = (point < 0 ? at : point) - first;
    const padded = whole > 1 && text.charCodeAt(first) === ZERO;
    if (whole === 0 || padded || point === at - 1 || at - first > 15) return NaN;
    return sign * (point < 0 ? digits : digits / POWERS[at - point - 1]);
  };

  if (text.charCodeAt(at++) !== OPEN) return undefined;
  while (skipSpace() !== CLOSE) {
    if (text.charCodeAt(at++) !== OPEN) return undefined;
    const kind = readName();
    if (kind === undefined) return undefined;
    const base = kinds.length * STRIDE;
    if (base === scratch.length)
      scratch = Float64Array.from({ length: base * 2 }, (_, i) => scratch[i] ?? 0);
    let filled = 0;
    let source: string | undefined = '';
    while (source === '' && text.charCodeAt(at) === COMMA) {
      at++;
      skipSpace();
      if (filled === STRIDE) source = readName();
      else if (Number.isNaN((scratch[base + filled++] = readNumber()))) return undefined;
    }
    if (source === undefined || filled < REQUIRED || text.charCodeAt(at++) !== CLOSE)
      return undefined;
    for (; filled < STRIDE; filled++) scratch[base + filled] = DEFAULTS[filled];
    kinds.push(kind);
    sources.push(source);
    if (text.charCodeAt(at) === COMMA) at++;
    else if (skipSpace() !== CLOSE) return undefined;
  }
  return {
    value: new DoodadCell(kinds, scratch.slice(0, kinds.length * STRIDE), sources),
    end: at + 1,
  };
}

export const cellPacking: Packing = { decode, scan };
