import { withoutDefaults } from '../../records/schema';
import { TableIndex } from '../../records/tableIndex';
import { Entity } from '../components/entity';
import type { Level } from './level';

const byParent = new TableIndex<Entity>(({ parent }) => (parent === undefined ? [] : [parent]));

export const childrenOf = (level: Level, id: string): string[] => [
  ...byParent.find(level.entities, id),
];

export const entityName = (id: string, entity: Entity | undefined): string =>
  entity?.name || entity?.object || entity?.prefab || id.slice(id.lastIndexOf('/') + 1);

export const nameOf = (level: Level, id: string): string => entityName(id, level.entities.get(id));

/** The entity and its ancestors, nearest first. It stops at a missing parent or a cycle. */
export function lineageOf(level: Level, id: string): string[] {
  const lineage = new Set<string>();
  let next: string | undefined = id;
  while (next !== undefined && !lineage.has(next) && level.entities.has(next)) {
    lineage.add(next);
    next = level.entities.get(next)!.parent;
  }
  return [...lineage];
}

export const hasAncestorIn = (
  level: Level,
  id: string,
  ids: { has(id: string): boolean },
): boolean =>
  level.entities.get(id)?.parent !== undefined &&
  lineageOf(level, id).some((ancestor, depth) => depth > 0 && ids.has(ancestor));

/** The given entities and all below them. */
export function withDescendants(level: Level, ids: Iterable<string>): Set<string> {
  const family = new Set(ids);
  for (const id of family) for (const child of childrenOf(level, id)) family.add(child);
  return family;
}

export const standsOnGround = ({ anchor, parent }: Entity): boolean =>
  anchor === 'ground' && parent === undefined;

/** Adds, replaces or removes entities, leaving out what is default. */
export function withEntities(
  level: Level,
  entities: Iterable<readonly [string, Entity | undefined]>,
): Level {
  const tidy = [...entities].map(([id, entity]) => [id, withoutDefaults(Entity, entity)] as const);
  return { ...level, entities: level.entities.with(tidy) };
}
