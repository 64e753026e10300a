import { hashText } from './random';

export const ID_PATTERN = /^[A-Za-z0-9_-]{1,64}$/;

/** Every game has this actor, so a level, prefab or play-test may name it without having it. */
export const PLAYER_ID = 'player';

/** Ids joined by slashes, which lead into prefab instances: `inn/shed/lamp`. */
export const ID_PATH_PATTERN = /^[A-Za-z0-9_-]{1,64}(\/[A-Za-z0-9_-]{1,64})*$/;

/** Whether an id of the scene is that of something inside a prefab instance. */
export const isIdPath = (id: string): boolean => id.includes('/');

/** The id that a path starts with, which is that of a stored record. */
export function rootOfIdPath(path: string): string {
  const slash = path.indexOf('/');
  return slash < 0 ? path : path.slice(0, slash);
}

/** The path of the instance that something is directly in, if it is in one. */
export const instanceOfIdPath = (path: string): string | undefined =>
  isIdPath(path) ? path.slice(0, path.lastIndexOf('/')) : undefined;

/** Of something that a row or a bridge lays from a graph node, as `f1:f2:3`. No stored id has a colon. */
export const pieceId = (node: string, name: string | number): string => `${node}:${name}`;

/** Whether an id of the scene is that of a piece, or of something inside one. */
export const isPieceId = (id: string): boolean => id.includes(':');

export const nodeOfPieceId = (id: string): string => id.slice(0, id.indexOf(':'));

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

/** Readable in the text, yet random so that two branches never pick the same one. */
export const newIdLike = (name: string): string =>
  `${name
    .toLowerCase()
    .replace(/[^a-z0-9]+/g, '')
    .slice(0, 12)}-${newId()}`;

/** The same parts give the same id, so a filter or importer that runs again finds its own work. */
export function derivedId(...parts: readonly (string | number)[]): string {
  const key = JSON.stringify(parts);
  return spell([hashText(key, 1), hashText(`${key.length}${key}`, 2)]);
}
