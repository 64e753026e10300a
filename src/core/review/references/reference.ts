import type { Span } from '../../base/text';
import type { Location } from '../../records/problem';

/** Something that is referred to by name. */
export interface Name {
  /**
   * A schema's `refersTo`, or `event`, `componentType`, `componentVariable`, `componentFunction`,
   * `graphKind` or `graphVariable`.
   */
  readonly space: string;
  readonly name: string;
  /** What it is unique within: the file of an id, or the type or kind that has a variable. */
  readonly owner?: string;
}

/** One place where a name is written. */
export interface Reference extends Name {
  /** Relative to the project's root, as all paths here are. */
  readonly file: string;
  /** In a JSON file. */
  readonly at?: Location;
  /** Where the name is only a part of the key or text there. */
  readonly slice?: Slice;
  /** A record's own key, a declaration, or the place where an event is received. */
  readonly defines?: boolean;
  /** The folder that a path is written from, if not the root. */
  readonly base?: string;
  /** For a file that is searched for: where it may be, the likeliest first. */
  readonly candidates?: readonly string[];
  /** The path is Urho3D's, whose base is whichever folder above the file has it. */
  readonly isResource?: boolean;
  /** Why a rename cannot rewrite it, as a sentence. */
  readonly obstacle?: string;
  /** Of the name alone, without quotes. Most references are never asked, so it is found on demand. */
  span(): Span;
  /** Another name, escaped for this place. */
  escape(name: string): string;
}

/** The characters of a text from `start` up to `end`. */
export type Slice = readonly [start: number, end: number];

/** Where a part of a value stands in the file. `escapes` matches each sequence that spells one character. */
export function spanOfSlice(
  written: string,
  offset: number,
  escapes: RegExp,
  [start, end]: Slice,
): Span {
  const offsetOf = (index: number): number => {
    let shifted = index;
    for (const escape of written.matchAll(escapes))
      if (escape.index < shifted) shifted += escape[0].length - 1;
    return shifted;
  };
  return { offset: offset + offsetOf(start), length: offsetOf(end) - offsetOf(start) };
}

export const JSON_ESCAPES = /\\u.{4}|\\./g;
export const escapeForJson = (name: string): string => JSON.stringify(name).slice(1, -1);
