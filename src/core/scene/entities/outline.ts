import { isPieceId } from '../../base/ids';
import { lineageOf, nameOf } from '../../model/level/entities';
import type { Level } from '../../model/level/level';
import type { Catalog } from '../../model/catalog/catalog';
import { compareText } from '../../base/text';
import { archetypeOf } from './archetype';
import { fieldValuesOf, findValue, parseSearch, type SearchedValue } from './fieldSearch';

export interface OutlineRow {
  readonly id: string;
  readonly name: string;
  readonly depth: number;
  readonly hasChildren: boolean;
  /** The value by which a search found it. */
  readonly found?: SearchedValue;
}

const { compare } = new Intl.Collator('en', { numeric: true, sensitivity: 'base' });

/**
 * Every entity under its parent, by name, without the pieces of rows and bridges. One whose parent is
 * missing, or in a cycle, is at the top.
 */
export function outlineOf(level: Level): OutlineRow[] {
  const all = [...level.entities]
    .filter(([id]) => !isPieceId(id))
    .map(([id, { parent }]) => ({ id, name: nameOf(level, id), parent }))
    .sort((a, b) => compare(a.name, b.name) || compareText(a.id, b.id));
  const children = new Map<string | undefined, typeof all>();
  for (const entry of all) {
    const { id, parent } = entry;
    const holds =
      parent !== undefined && level.entities.has(parent) && !lineageOf(level, parent).includes(id);
    const key = holds ? parent : undefined;
    if (!children.has(key)) children.set(key, []);
    children.get(key)!.push(entry);
  }
  const rows: OutlineRow[] = [];
  const pending = (children.get(undefined) ?? [])
    .map((entry) => ({ ...entry, depth: 0 }))
    .reverse();
  for (let next; (next = pending.pop());) {
    const { id, name, depth } = next;
    const below = children.get(id) ?? [];
    rows.push({ id, name, depth, hasChildren: below.length > 0 });
    for (const child of below.toReversed()) pending.push({ ...child, depth: depth + 1 });
  }
  return rows;
}

/** Whether an edit leaves the outline as it was, as moving things does. */
export const hasSameOutline = (a: Level, b: Level): boolean =>
  a.entities
    .diff(b.entities)
    .every(
      ({ id, before, after }) =>
        isPieceId(id) ||
        (before && after && before.parent === after.parent && nameOf(a, id) === nameOf(b, id)),
    );

/** Without what is inside folded rows. */
export function unfolded(
  rows: readonly OutlineRow[],
  folded: Pick<ReadonlySet<string>, 'has'>,
): OutlineRow[] {
  let foldDepth = Infinity;
  return rows.filter(({ id, depth }) => {
    if (depth > foldDepth) return false;
    foldDepth = folded.has(id) ? depth : Infinity;
    return true;
  });
}

/**
 * The rows in whose name, id, Object, tags or kinds of component every word occurs, and whose fields
 * meet every condition. `moreValues` gives what an entity has apart from its record.
 */
export function matching(
  rows: readonly OutlineRow[],
  level: Level,
  catalog: Catalog,
  search: string,
  moreValues: (id: string) => readonly SearchedValue[] = () => [],
): OutlineRow[] {
  const { words, conditions } = parseSearch(search);
  return rows.flatMap(({ id, name }) => {
    const entity = level.entities.get(id)!;
    const types = Object.values(archetypeOf(catalog, entity).merged).map(({ type }) => type);
    const text = [name, entity.object, entity.prefab, ...(entity.tags ?? []), ...types]
      .join(' ')
      .toLowerCase();
    // Most ids are random, so a part of one would match by chance.
    if (!words.every((word) => text.includes(word) || word === id.toLowerCase())) return [];
    const values =
      conditions.length > 0 ? [...fieldValuesOf(level, catalog, id), ...moreValues(id)] : [];
    const found = conditions.map((condition) => findValue(level, values, condition));
    return found.every(Boolean)
      ? { id, name, depth: 0, hasChildren: false, found: found.at(-1) }
      : [];
  });
}
