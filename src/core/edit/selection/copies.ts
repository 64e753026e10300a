import { isIdPath, newId, rootOfIdPath } from '../../base/ids';
import type { Vec3 } from '../../base/math/transform';
import type { Catalog } from '../../model/catalog/catalog';
import { withEntities } from '../../model/level/entities';
import { emptyLevel, type Level } from '../../model/level/level';
import { referencesOf, retargetRecord } from '../../model/level/levelReferences';
import { Table } from '../../records/table';
import { contentsOf } from '../../scene/prefabs/contents';
import { nestedOverrides } from '../../scene/prefabs/overridesBetween';
import { familyOf } from '../things/family';
import { holderOf } from '../things/parts';
import type { Insertion } from '../things/thingKind';
import { editByKind, thingKinds, type Thing } from '../things/things';

/** A level that holds only the given things and their children. Its references may lead outside. */
export const excerpt = (level: Level, things: readonly Thing[]): Level =>
  editByKind(
    emptyLevel,
    [...familyOf(level, things)].map((thing) => [thing, undefined]),
    (kind, draft, own) => kind.extract(level, [...own.keys()], draft),
  );

/** An excerpt as a level would store it: a prefab instance stands for its parts, with its overrides. */
export function storedExcerpt(level: Level, things: readonly Thing[], catalog: Catalog): Level {
  const taken = excerpt(level, things);
  const withoutParts = <T>(table: Table<T>): Table<T> =>
    table.with([...table].flatMap(([id]) => (holderOf(taken, id) ? [[id, undefined]] : [])));
  const entities = withoutParts(taken.entities);
  const nested = [...entities].filter(([id, { prefab }]) => prefab !== undefined && isIdPath(id));
  return withEntities(
    { ...taken, entities, graphNodes: withoutParts(taken.graphNodes) },
    nested.map(([path, entity]) => {
      const root = rootOfIdPath(path);
      const contents = contentsOf(catalog, root, level.entities.get(root)!);
      return [path, { ...entity, overrides: nestedOverrides(catalog, contents, path) }];
    }),
  );
}

/**
 * Adds the things in `source`, under new ids unless it is a move. References among them lead to what
 * is added; others are kept if `level` has their target. What stands on the ground ignores `offset`'s height.
 */
export function insertCopies(
  level: Level,
  source: Level,
  catalog: Catalog,
  offset: Vec3,
  isMove = false,
): Insertion {
  const newIds = new Map<string, string>();
  function idFor(table: string, id: string): string {
    const key = `${table}/${id}`;
    if (!newIds.has(key)) newIds.set(key, isMove && !isIdPath(id) ? id : newId());
    return newIds.get(key)!;
  }
  function targetFor(table: keyof Level, id: string): string | undefined {
    if (source[table].has(id)) return idFor(table, id);
    const holder = holderOf(source, id);
    if (holder) return idFor('entities', holder) + id.slice(holder.length);
    return level[table].has(id) ? id : undefined;
  }
  function relinked<T>(table: string, id: string, record: T): T {
    const found = referencesOf(catalog, { table, id }, record);
    const tables = new Set(found.map(({ refersTo }) => refersTo).filter((name) => name in level));
    return [...tables].reduce((result, name) => {
      const targets = found.map(
        ({ target }) => [target, targetFor(name as keyof Level, target)] as const,
      );
      return retargetRecord(catalog, { table, id }, result, name, new Map(targets));
    }, record);
  }

  return thingKinds.reduce<Insertion>(
    (sofar, kind) => {
      const added = kind.insert(sofar.level, { source, offset, isMove, idFor, relinked });
      return { level: added.level, things: sofar.things.concat(added.things) };
    },
    { level, things: [] },
  );
}

/** Copies things beside themselves, under the same parents. */
export const duplicate = (
  level: Level,
  things: readonly Thing[],
  catalog: Catalog,
  offset: Vec3,
): Insertion => insertCopies(level, storedExcerpt(level, things, catalog), catalog, offset);
