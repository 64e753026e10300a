import { ROOT, type Edit, type RecordRef } from '../../records/change';
import { sectionOf } from '../../records/format';
import { isObject, own, sameValue, type Json, type JsonObject } from '../../records/json';
import { isPlain, keyOf, linksOf, tidied, type FileKind } from './links';
import { relinked } from './rename';
import { groupedBy, mapSides, type Side } from './sides';

/** A record that one side removed, or added, under its id. */
interface Loose extends RecordRef {
  readonly record: JsonObject;
}

/** The shape of `newId` and `derivedId`. Nobody renames a record to one of these. */
export const GENERATED_ID = /^[0-9a-hjkmnp-tv-z]{12}$/;
/** Records that differ in one of these are different things, however much else they share. */
const IDENTIFYING_FIELDS = ['type', 'kind', 'object', 'prefab'];
/** Two records of one side share one of these only if they are meant to be the same thing. */
const MARKS = ['name', 'position'];

const canonical = (value: unknown): string =>
  JSON.stringify(value, (_, member: Json) =>
    isObject(member) ? Object.fromEntries(Object.entries(member).sort()) : member,
  );

/**
 * The new id of each record that a side renamed, by `keyOf` its old one. A record counts as renamed
 * when one that is the same, or nearly so, took its place and no other could have.
 */
export function findRenames(kind: FileKind, edits: readonly Edit[]): Map<string, string> {
  const plain = edits.filter(({ table }) => table !== ROOT && isPlain(kind, table));
  const loose = (has: 'before' | 'after', lacks: 'before' | 'after'): Loose[] =>
    plain
      .filter((edit) => edit[lacks] === undefined && isObject(edit[has]))
      .map((edit) => ({ ...edit, record: tidied(kind.format, edit, edit[has] as JsonObject) }));
  const search = new Search(kind, plain, loose('before', 'after'), loose('after', 'before'));
  // Each rename that is found can be the evidence for another.
  while (search.pairEqual() || search.pairSimilar());
  return search.found;
}

/**
 * The ids of each instance that both sides placed, the same in every field, as when both turn one
 * doodad into an entity. Only the editor's random ids tell the two apart.
 */
export function findTwins(
  edits: Readonly<Record<Side, readonly Edit[]>>,
): Record<Side, RecordRef>[] {
  const placed = mapSides((side) =>
    groupedBy(
      edits[side].filter(
        ({ id, before, after }) =>
          before === undefined &&
          isObject(after) &&
          after.object &&
          after.position &&
          GENERATED_ID.test(id),
      ),
      ({ table, after }) => table + canonical(after),
    ),
  );
  return [...placed.ours].flatMap(([key, ours]) => {
    const theirs = placed.theirs.get(key);
    return ours.length === 1 && theirs?.length === 1 ? { ours: ours[0], theirs: theirs[0] } : [];
  });
}

class Search {
  readonly found = new Map<string, string>();
  /** Pairs of an old key and a new id that a reference went from and to, as `KEY ID`. */
  private readonly followed = new Set<string>();

  constructor(
    private readonly kind: FileKind,
    edits: readonly Edit[],
    private gone: Loose[],
    private come: Loose[],
  ) {
    if (this.isDone) return;
    for (const edit of edits) this.noteReferences(edit, edit.before, edit.after);
  }

  private get isDone(): boolean {
    return this.gone.length === 0 || this.come.length === 0;
  }

  pairEqual(): boolean {
    if (this.isDone) return false;
    const text = this.comparable((record) => canonical(record));
    const candidates = groupedBy(this.come, (one) => one.table + text(one));
    const pairs = [...groupedBy(this.gone, (one) => one.table + text(one))].flatMap(
      ([key, olds]) => {
        const news = candidates.get(key) ?? [];
        const isSole = olds.length === 1 && news.length === 1 && this.saysEnough(olds[0]);
        return isSole
          ? [[olds[0], news[0]] as const]
          : solePairs(olds, news, (old, current) => this.isFollowed(old, current));
      },
    );
    return this.accept(pairs);
  }

  /** For a record that was renamed and edited on one side. */
  pairSimilar(): boolean {
    if (this.isDone) return false;
    const fields = this.comparable((record) => record);
    const named = this.come.filter(({ id }) => !GENERATED_ID.test(id));
    const isSimilar = (old: Loose, current: Loose): boolean => {
      if (old.table !== current.table) return false;
      const shares = (key: string): boolean =>
        own(old.record, key) !== undefined && sameValue(old.record[key], own(current.record, key));
      const marks = MARKS.filter(shares).length + Number(this.isFollowed(old, current));
      if (marks === 0) return false;
      const [a, b] = [fields(old), fields(current)];
      const keys = Object.keys({ ...a, ...b });
      const differing = keys.filter((key) => !sameValue(own(a, key), own(b, key)));
      const isSameNature = !differing.some((key) => IDENTIFYING_FIELDS.includes(key));
      return isSameNature && (shares('name') || 2 * differing.length < keys.length + marks);
    };
    return this.accept(solePairs(this.gone, named, isSimilar));
  }

  private isFollowed(old: Loose, current: Loose): boolean {
    return this.followed.has(`${keyOf(old)} ${current.id}`);
  }

  /**
   * Whether a record has enough content to be matched by it. Two empty boolean variables are equal,
   * yet unrelated.
   */
  private saysEnough(one: Loose): boolean {
    const required: string[] =
      sectionOf(this.kind.format, one.table, one.id)?.schema.required ?? [];
    return Object.keys(one.record).some((key) => key !== 'kind' && !required.includes(key));
  }

  /** Reads records with the renames so far applied, and with references to undecided ones blanked. */
  private comparable<T>(read: (record: JsonObject) => T): (one: Loose) => T {
    const undecided = new Set([...this.gone, ...this.come].map(keyOf));
    const idFor = (ref: RecordRef): string | undefined =>
      undecided.has(keyOf(ref)) ? '?' : this.found.get(keyOf(ref));
    const known = new Map<Loose, T>();
    return (one) => {
      if (!known.has(one)) known.set(one, read(relinked(this.kind, one, one.record, idFor)));
      return known.get(one)!;
    };
  }

  private noteReferences(ref: RecordRef, before: unknown, after: unknown): void {
    if (before === undefined || after === undefined) return;
    const links = linksOf(this.kind, ref, after);
    for (const old of linksOf(this.kind, ref, before)) {
      const current = links.find(({ path }) => sameValue(path, old.path));
      if (current) this.followed.add(`${keyOf(old)} ${current.id}`);
    }
  }

  private accept(pairs: readonly (readonly [Loose, Loose])[]): boolean {
    for (const [old, current] of pairs) {
      this.found.set(keyOf(old), current.id);
      this.noteReferences(old, old.record, current.record);
    }
    const paired = new Set(pairs.flat());
    this.gone = this.gone.filter((one) => !paired.has(one));
    this.come = this.come.filter((one) => !paired.has(one));
    return pairs.length > 0;
  }
}

/** Past this many pairs, a side has rebuilt the file rather than renamed things in it. */
const MAX_PAIRS = 1_000_000;

/** The pairs that fit, where neither fits anything else. */
function solePairs(
  olds: readonly Loose[],
  news: readonly Loose[],
  fits: (old: Loose, current: Loose) => boolean,
): (readonly [Loose, Loose])[] {
  if (olds.length * news.length > MAX_PAIRS) return [];
  const pairs = olds.flatMap((old) =>
    news.filter((current) => fits(old, current)).map((current) => [old, current] as const),
  );
  const uses = groupedBy(pairs.flat(), keyOf);
  return pairs.filter((pair) => pair.every((one) => uses.get(keyOf(one))!.length === 1));
}
