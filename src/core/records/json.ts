export type Json = null | boolean | number | string | readonly Json[] | JsonObject;
export interface JsonObject {
  readonly [key: string]: Json | undefined;
}

export type Path = readonly (string | number)[];

/** A record that is held in typed arrays, and is JSON only in the file and in messages. */
export abstract class PackedRecord {
  abstract toJSON(): Json;
  abstract equals(other: this): boolean;
}

export const isObject = (value: unknown): value is JsonObject =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

/** Reads a user-named key without falling into `constructor` and the rest of the prototype. */
export const own = <T>(
  object: Readonly<Record<string, T>> | undefined,
  key: string,
): T | undefined => (object && Object.hasOwn(object, key) ? object[key] : undefined);

export const toJson = (record: unknown): Json =>
  record instanceof PackedRecord ? record.toJSON() : (record as Json);

export const definedKeys = (object: JsonObject): string[] =>
  Object.keys(object).filter((key) => object[key] !== undefined);

/** Deep equality. Key order does not count, nor does a key whose value is `undefined`. */
export function sameValue(a: unknown, b: unknown): boolean {
  if (a === b) return true;
  if (a instanceof PackedRecord) return b instanceof PackedRecord && a.equals(b);
  if (Array.isArray(a)) {
    return Array.isArray(b) && a.length === b.length && a.every((item, i) => sameValue(item, b[i]));
  }
  if (!isObject(a) || !isObject(b)) return false;
  const keys = definedKeys(a);
  return (
    keys.length === definedKeys(b).length && keys.every((key) => sameValue(a[key], own(b, key)))
  );
}

export function valueAt(value: unknown, path: Path): Json | undefined {
  let current = value as Json | undefined;
  for (const step of path) {
    if (typeof current !== 'object' || current === null) return undefined;
    current = own(current as JsonObject, String(step));
  }
  return current;
}

/** A copy with the value at `path` replaced or, for `undefined`, removed. */
export function withValueAt<T>(value: T, path: Path, replacement: unknown): T {
  if (path.length === 0) return replacement as T;
  const [step, ...rest] = path;
  const child = withValueAt(valueAt(value, [step]), rest, replacement);
  if (Array.isArray(value)) {
    return value.toSpliced(Number(step), 1, ...(child === undefined ? [] : [child])) as T;
  }
  const copy: Record<string, unknown> = { ...(isObject(value) ? value : {}), [step]: child };
  if (child === undefined) delete copy[step];
  return copy as T;
}
