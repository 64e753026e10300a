import type { Packing } from '../../records/format';
import type { Json } from '../../records/json';
import { DEFAULTS, DoodadCell, REQUIRED, STRIDE } from './cell';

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

const SPACE = 32;
const QUOTE = 34;
const COMMA = 44;
const MINUS = 45;
const POINT = 46;
const ZERO = 48;
const NINE = 57;
const OPEN = 91;
const BACKSLASH = 92;
const CLOSE = 93;
/** This many digits and their power of ten are both exact, so their quotient is rounded correctly. */
const MAX_DIGITS = 15;
const POWERS = Float64Array.from({ length: MAX_DIGITS + 1 }, (_, power) => Number(`1e${power}`));
/** A cell is gathered in these and then copied, which spares growing three arrays for each. */
let scratch = new Float64Array(STRIDE * 1024);
const kinds: string[] = [];
const sources: string[] = [];

/** A small cache of kind names by hash, so that cells share their strings. */
const names = new Array<string>(256).fill('');

/** The text in the quotes at `quote`, unless it is empty or has an escape. */
function nameAt(text: string, quote: number): string | undefined {
  if (text.charCodeAt(quote) !== QUOTE) return undefined;
  const first = quote + 1;
  let hash = 0;
  let end = first;
  for (let code = text.charCodeAt(end); code !== QUOTE; code = text.charCodeAt(++end)) {
    if (!(code >= SPACE) || code === BACKSLASH) return undefined;
    hash = (hash * 31 + code) & 255;
  }
  if (end === first) return undefined;
  const known = names[hash];
  let same = known.length === end - first ? 0 : end;
  while (same < known.length && known.charCodeAt(same) === text.charCodeAt(first + same)) same++;
  if (same === end - first) return known;
  // A copy, because a slice would keep the whole file's text alive.
  return (names[hash] = JSON.parse(text.slice(quote, end + 1)) as string);
}

/**
 * Reads canonical tuples straight into columns, several times faster than through `JSON.parse`.
 * It is one function so that its place in the text can stay in a register.
 */
function scan(text: string, start: number): { value: DoodadCell; end: number } | undefined {
  let size = 0;
  let numbers = scratch;
  let at = start;
  if (text.charCodeAt(at) !== OPEN) return undefined;
  let code = text.charCodeAt(++at);
  for (let expectsTuple = true; ;) {
    while (code === SPACE || code === 10 || code === 13 || code === 9) code = text.charCodeAt(++at);
    if (code === CLOSE) break;
    const kind = expectsTuple && code === OPEN ? nameAt(text, ++at) : undefined;
    if (kind === undefined) return undefined;
    code = text.charCodeAt((at += kind.length + 2));

    const base = size * STRIDE;
    if (base === numbers.length) {
      scratch = new Float64Array(base * 2);
      scratch.set(numbers);
      numbers = scratch;
    }
    let filled = 0;
    for (; code === COMMA && filled < STRIDE; filled++) {
      code = text.charCodeAt(++at);
      if (code === SPACE) code = text.charCodeAt(++at);
      const isNegative = code === MINUS;
      if (isNegative) code = text.charCodeAt(++at);
      const first = at;
      let value = 0;
      if (code === ZERO) code = text.charCodeAt(++at);
      else
        for (; code >= ZERO && code <= NINE; code = text.charCodeAt(++at))
          value = value * 10 + (code - ZERO);
      if (at === first) return undefined;
      let decimals = 0;
      if (code === POINT) {
        code = text.charCodeAt(++at);
        for (; code >= ZERO && code <= NINE; code = text.charCodeAt(++at), decimals++)
          value = value * 10 + (code - ZERO);
        if (decimals === 0) return undefined;
      }
      if (at - first > MAX_DIGITS) return undefined;
      if (decimals > 0) value /= POWERS[decimals];
      numbers[base + filled] = isNegative ? -value : value;
    }

    let source: string | undefined = '';
    if (code === COMMA) {
      source = nameAt(text, (at += text.charCodeAt(at + 1) === SPACE ? 2 : 1));
      if (source === undefined) return undefined;
      code = text.charCodeAt((at += source.length + 2));
    }
    if (filled < REQUIRED || code !== CLOSE) return undefined;
    for (; filled < STRIDE; filled++) numbers[base + filled] = DEFAULTS[filled];
    kinds[size] = kind;
    sources[size++] = source;
    code = text.charCodeAt(++at);
    expectsTuple = code === COMMA;
    if (expectsTuple) code = text.charCodeAt(++at);
  }
  const value = new DoodadCell(
    kinds.slice(0, size),
    numbers.slice(0, size * STRIDE),
    sources.slice(0, size),
  );
  return { value, end: at + 1 };
}

export const cellPacking: Packing = { decode, scan };
