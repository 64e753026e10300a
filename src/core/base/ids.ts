import { hashText } from './random';

export const ID_PATTERN = /^[A-Za-z0-9_-]{1,64}$/;

/** Without the letters that are easily misread: 32 symbols, so 12 of them hold 60 bits. */
const SYMBOLS = '0123456789abcdefghjkmnpqrstvwxyz';

function spell(words: Iterable<number>): string {
  let id = '';
  for (const word of words) {
    for (let shift = 0; shift < 30; shift += 5) id += SYMBOLS[(word >>> shift) & 31];
  }
  return id;
}

/** Random rather than counted, so that two branches never pick the same one. */
export const newId = (): string => spell(crypto.getRandomValues(new Uint32Array(2)));

/** The same parts give the same id, so a filter or importer that runs again finds its own work. */
export function derivedId(...parts: readonly (string | number)[]): string {
  const key = JSON.stringify(parts);
  return spell([hashText(key, 1), hashText(`${key.length}${key}`, 2)]);
}
