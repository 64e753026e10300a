import { InputError } from '../../base/errors';
import { isIdPath, newId, rootOfIdPath } from '../../base/ids';
import { compareText } from '../../base/text';
import type { Catalog } from '../../model/catalog/catalog';
import { Entity } from '../../model/components/entity';
import { childrenOf, nameOf, withDescendants, withEntities } from '../../model/level/entities';
import type { Level } from '../../model/level/level';
import { linksOfRecord, retarget } from '../../model/level/levelReferences';
import { withValueAt } from '../../records/json';

/** The level's own entities whose parent is an instance, or a part, at or below `id`. */
export function additionsAt(level: Level, id: string): string[] {
  const inside = [id];
  const added: string[] = [];
  for (const part of inside)
    for (const child of childrenOf(level, part))
      (child !== id && rootOfIdPath(child) === rootOfIdPath(id) ? inside : added).push(child);
  return added.filter((child) => !isIdPath(child)).sort(compareText);
}

/** Moves an entity that was added to an instance, with its children, into the prefab. */
export function applyAddition(
  catalog: Catalog,
  stored: Level,
  prefab: Level,
  added: string,
): { level: Level; prefab: Level } {
  const instance = rootOfIdPath(stored.entities.get(added)!.parent!);
  const scope = `${instance}/`;
  const paths = new Map(
    [...withDescendants(stored, [added])].map((id) => [
      id,
      scope + (prefab.entities.has(id) ? newId() : id),
    ]),
  );
  const relinked = retarget(stored, catalog, 'entities', paths);
  const entities = [...paths].map(([id, path]): [string, Entity] => {
    const record = relinked.entities.get(id)!;
    const entity =
      record.parent === instance ? { ...record, parent: undefined, anchor: undefined } : record;
    const unscoped = linksOfRecord(catalog, 'entities', entity).reduce((each, { path, target }) => {
      if (target.startsWith(scope)) return withValueAt(each, path, target.slice(scope.length));
      throw new InputError(
        `${nameOf(stored, id)} refers to "${target}", which is outside the prefab. Clear that first.`,
      );
    }, entity);
    return [path.slice(scope.length), unscoped];
  });
  return {
    level: withEntities(
      relinked,
      Array.from(paths.keys(), (id) => [id, undefined]),
    ),
    prefab: withEntities(prefab, entities),
  };
}
