import { instanceOfIdPath } from '../../base/ids';
import { memoized } from '../../base/memo';
import type { Catalog } from '../../model/catalog/catalog';
import { mergeOverride } from '../../model/catalog/overrides';
import { usablePrefab, type Prefab } from '../../model/catalog/prefab';
import { Entity, type Override, type Overrides } from '../../model/components/entity';
import type { Doodad } from '../../model/doodads/cell';
import { GraphNode } from '../../model/graphs/graphNode';
import { standsOnGround } from '../../model/level/entities';
import { linksOfRecord } from '../../model/level/levelReferences';
import { own, valueAt, withValueAt } from '../../records/json';

/** An instance, the outer one or one nested in it, with what of its prefab depends on its place. */
export interface InstanceFrame {
  readonly path: string;
  /** The roots that follow the ground while the instance is anchored to it. */
  readonly grounded: readonly string[];
  /** Relative to the instance. */
  readonly graphNodes: readonly (readonly [string, GraphNode])[];
  readonly doodads: readonly Doodad[];
}

/** What a stored instance holds wherever it stands. Ids and references are paths from the level. */
export interface Contents {
  readonly entities: ReadonlyMap<string, Entity>;
  /** The outer ones first. */
  readonly frames: readonly InstanceFrame[];
}

/** A record's word on an entity. Its references are ids within `scope`. */
interface Layer {
  readonly scope: string;
  readonly fields: Override;
}

/** An instance's overrides, whose keys lead on from `prefix`. */
interface OverrideSet {
  readonly scope: string;
  readonly prefix: string;
  readonly overrides: Overrides;
}

/** Found once for a prefab's record, however many instances there are. */
const linkFinderOf = memoized((catalog: Catalog) => ({
  entities: memoized((record: Entity) => linksOfRecord(catalog, 'entities', record)),
  graphNodes: memoized((record: GraphNode) => linksOfRecord(catalog, 'graphNodes', record)),
}));

/** A prefab's entities. Most are plain: they name nothing but a parent, which needs no search. */
const partsOf = memoized((catalog: Catalog) =>
  memoized((prefab: Prefab) => {
    const indices = new Map(Object.keys(prefab.entities).map((key, index) => [key, index]));
    return Object.entries(prefab.entities).map(([key, record]) => {
      const parentIndex = indices.get(record.parent!) ?? -1;
      const links = linkFinderOf(catalog).entities(record);
      const isPlain =
        parentIndex >= 0 &&
        links.length === 1 &&
        links[0].path[0] === 'parent' &&
        !record.overrides;
      return { key, record, parentIndex, isPlain };
    });
  }),
);

/** The layers merged, the innermost first. Each reference gets the scope of the layer that gave it. */
function scopedEntity(catalog: Catalog, layers: readonly Layer[]): Entity {
  const merged: Entity = layers.map(({ fields }) => fields).reduce((a, b) => mergeOverride(a, b));
  let entity = { ...merged };
  // Those of a nested instance are expanded in their turn.
  if (entity.overrides) delete entity.overrides;
  for (const { path, target } of linkFinderOf(catalog).entities(merged)) {
    if (path[0] === 'overrides') continue;
    const { scope } = layers.findLast(({ fields }) => valueAt(fields, path) !== undefined)!;
    if (path[0] === 'parent') entity.parent = scope + target;
    else entity = withValueAt(entity, path, scope + target);
  }
  return entity;
}

const scopedNode = (catalog: Catalog, node: GraphNode, scope: string): GraphNode =>
  linkFinderOf(catalog)
    .graphNodes(node)
    .reduce((scoped, { path, target }) => withValueAt(scoped, path, scope + target), node);

/** Leaves out those that an override removed, and all below them. */
function withoutRemoved({ entities, frames }: Contents, removed: Set<string>): Contents {
  const kept = new Map(entities);
  for (let size = -1; size !== kept.size;) {
    size = kept.size;
    for (const [path, { parent }] of kept) {
      if (!removed.has(parent!) && !removed.has(instanceOfIdPath(path)!)) continue;
      removed.add(path);
      kept.delete(path);
    }
  }
  return {
    entities: kept,
    frames: frames
      .filter(({ path }) => !removed.has(path))
      .map((frame) => ({ ...frame, grounded: frame.grounded.filter((path) => kept.has(path)) })),
  };
}

/** Expands an instance and those nested in it. A prefab that is missing or has a problem gives nothing. */
export function contentsOf(catalog: Catalog, id: string, instance: Entity): Contents {
  const entities = new Map<string, Entity>();
  const frames: InstanceFrame[] = [];
  const removed = new Set<string>();

  function expand(path: string, prefab: Prefab, sets: readonly OverrideSet[]): void {
    const scope = `${path}/`;
    const grounded: string[] = [];
    const graphNodes = Object.entries(prefab.graphNodes).map(
      ([key, node]) => [scope + key, scopedNode(catalog, node, scope)] as const,
    );
    frames.push({ path, grounded, graphNodes, doodads: prefab.doodads });
    const parts = partsOf(catalog)(prefab);
    const paths = parts.map(({ key }) => scope + key);
    for (let index = 0; index < parts.length; index++) {
      const { key, record, parentIndex, isPlain } = parts[index];
      const part = paths[index];
      const layers: Layer[] = [];
      for (const set of sets) {
        const fields = own(set.overrides, set.prefix + key);
        if (fields === null) removed.add(part);
        else if (fields) layers.push({ scope: set.scope, fields });
      }
      if (removed.size > 0 && removed.has(part)) continue;
      const { overrides } = record;
      const entity =
        isPlain && layers.length === 0
          ? { ...record, parent: paths[parentIndex] }
          : scopedEntity(catalog, [{ scope, fields: record }, ...layers]);
      if (standsOnGround(entity)) grounded.push(part);
      entity.parent ??= path;
      entities.set(part, entity);
      const nested = usablePrefab(catalog.prefabs, record.prefab);
      if (!nested) continue;
      const inner = sets.map((set) => ({ ...set, prefix: `${set.prefix}${key}/` }));
      expand(part, nested, overrides ? [{ scope, prefix: '', overrides }, ...inner] : inner);
    }
  }

  const { overrides } = instance;
  const prefab = usablePrefab(catalog.prefabs, instance.prefab);
  if (prefab) expand(id, prefab, overrides ? [{ scope: '', prefix: '', overrides }] : []);
  return removed.size > 0 ? withoutRemoved({ entities, frames }, removed) : { entities, frames };
}

/** The paths of all the entities in a prefab, which are what its instances can override. */
export const pathsIn = (catalog: Catalog, prefab: string): string[] =>
  Array.from(contentsOf(catalog, '', { prefab }).entities.keys(), (path) => path.slice(1));
