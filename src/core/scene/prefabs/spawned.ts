import type { Catalog } from '../../model/catalog/catalog';
import type { Entity } from '../../model/components/entity';
import { kindOfNode, type GraphNode } from '../../model/graphs/graphNode';
import { patrolKind } from '../../model/graphs/kinds';
import type { Level } from '../../model/level/level';
import { Table } from '../../records/table';
import { resolveEntities, type SceneEntity } from '../entities/sceneEntity';
import { heightFinderOf } from '../terrain/ground';
import { contentsOf } from './contents';
import { placeInstance } from './placeInstance';

/** What of a prefab can appear during play. The landscape is fixed by then. */
export interface SpawnedPrefab {
  /** Without the instance itself, in the order of their ids. */
  readonly parts: readonly SceneEntity[];
  readonly patrolNodes: readonly (readonly [string, GraphNode])[];
}

/** Expands an instance that the level does not store, at the cost of that instance alone. */
export function expandSpawned(
  level: Level,
  catalog: Catalog,
  id: string,
  instance: Entity,
): SpawnedPrefab {
  const contents = contentsOf(catalog, id, instance);
  const entities = Table.of([[id, instance], ...contents.entities]);
  const { graphNodes } = placeInstance(id, contents, {
    entityAt: (path) => entities.get(path),
    heightAt: heightFinderOf(level),
  });
  return {
    parts: resolveEntities({ ...level, entities }, catalog)
      .sorted()
      .flatMap(([path, part]) => (path === id ? [] : part)),
    patrolNodes: [...graphNodes].filter(([, node]) => kindOfNode(node) === patrolKind.kind),
  };
}
