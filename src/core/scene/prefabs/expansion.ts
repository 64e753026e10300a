import { rootOfIdPath } from '../../base/ids';
import { overlap, type MapBounds } from '../../base/math/plane';
import { memoized } from '../../base/memo';
import type { Catalog } from '../../model/catalog/catalog';
import { exceedsLimits, sizeOfPrefab, type PrefabSize } from '../../model/catalog/prefab';
import { Entity } from '../../model/components/entity';
import { DoodadCell } from '../../model/doodads/cell';
import { GraphNode } from '../../model/graphs/graphNode';
import { lineageOf, withDescendants } from '../../model/level/entities';
import type { Level } from '../../model/level/level';
import { sameValue } from '../../records/json';
import { Table, type Difference } from '../../records/table';
import { baseHeight } from '../graphs/baseHeight';
import { isCourseNode } from '../graphs/curve';
import { heightFinderOf } from '../terrain/ground';
import { areaOfChangedGround } from '../terrain/groundChange';
import { contentsOf, type Contents } from './contents';
import type { Host } from '../entities/placement';
import { dependsOnPlace, placeInstance, type InstancePlacement } from './placeInstance';

/** A stored instance and all that it puts into the level. */
export interface Instance {
  readonly record: Entity;
  readonly contents: Contents;
  /** Absent if nothing in it depends on where it stands. */
  readonly placement?: InstancePlacement;
}

/** A level with the contents of its prefab instances as ordinary records, whose ids are paths. */
export interface Expansion {
  readonly stored: Level;
  /** The stored level itself, if that has no instances. */
  readonly level: Level;
  readonly instances: Table<Instance>;
  /** What the instances add up to. Past the limits, none is expanded. */
  readonly size: PrefabSize;
}

const DERIVED = ['entities', 'graphNodes', 'doodads'] as const;

/** An instance's doodads are in one cell of their own. */
const cellOfInstance = (id: string): string => `${id}/doodads`;

const bare = (stored: Level, size: PrefabSize = { records: 0, doodads: 0 }): Expansion => ({
  stored,
  level: stored,
  instances: Table.of(),
  size,
});

function sizeAfter(
  { prefabs }: Catalog,
  size: PrefabSize,
  edits: readonly Difference<Entity>[],
): PrefabSize {
  let { records, doodads } = size;
  for (const { before, after } of edits) {
    const [was, is] = [before, after].map((entity) => sizeOfPrefab(prefabs, entity?.prefab));
    records += (is?.records ?? 0) - (was?.records ?? 0);
    doodads += (is?.doodads ?? 0) - (was?.doodads ?? 0);
  }
  return { records, doodads };
}

/** The writes to an expanded level, which are made in few steps since each copies a table's buckets. */
class Draft {
  readonly entities = new Map<string, Entity | undefined>();
  readonly graphNodes = new Map<string, GraphNode | undefined>();
  readonly doodads = new Map<string, DoodadCell | undefined>();

  /** The entities of instances that are new, which have nothing to be compared with. */
  readonly added: [string, Entity][] = [];

  constructor(private level: Level) {}

  entityAt = (id: string): Entity | undefined =>
    this.entities.has(id) ? this.entities.get(id) : this.level.entities.get(id);

  remove(id: string, { contents, placement }: Instance): void {
    for (const path of contents.entities.keys()) this.entities.set(path, undefined);
    for (const path of placement?.graphNodes.keys() ?? []) this.graphNodes.set(path, undefined);
    this.doodads.set(cellOfInstance(id), undefined);
  }

  /** A record that comes out the same stays the same object, so that readers skip it. */
  finish(): Level {
    if (this.added.length > 0)
      this.level = { ...this.level, entities: this.level.entities.with(this.added.splice(0)) };
    for (const name of DERIVED) {
      const table: Table<unknown> = this.level[name];
      const changed: [string, unknown][] = [];
      this[name].forEach((record, id) => {
        if (!sameValue(record, table.get(id))) changed.push([id, record]);
      });
      if (changed.length > 0) this.level = { ...this.level, [name]: table.with(changed) };
      this[name].clear();
    }
    return this.level;
  }
}

/** The last expanded level with the stored level's edits, before any instance has followed them. */
function draftOf(last: Expansion, stored: Level): Draft {
  const level: Record<string, Table<unknown>> = { ...stored };
  for (const name of DERIVED) {
    const [before, after]: Table<unknown>[] = [last.stored[name], stored[name]];
    // A table of its own lineage, so that its caches and those of the stored one do not take turns.
    level[name] =
      last.level === last.stored
        ? after.map((record) => record)
        : (last.level[name] as Table<unknown>).with(
            before.diff(after).map(({ id, after }) => [id, after]),
          );
  }
  return new Draft(level as Level);
}

/** The instances among some entities that depend on their place, ancestors first. */
function instancesToPlace(
  level: Level,
  instances: Table<Instance>,
  moved: Iterable<string>,
): string[] {
  const ids = [...moved].filter((id) => {
    const instance = instances.get(id);
    return instance && dependsOnPlace(instance.contents);
  });
  const depths = new Map(ids.map((id) => [id, lineageOf(level, id).length]));
  return ids.sort((a, b) => depths.get(a)! - depths.get(b)!);
}

function instancesOn(instances: Table<Instance>, area: MapBounds | undefined): string[] {
  const ids: string[] = [];
  if (area) {
    instances.forEach(({ placement }, id) => {
      if (placement && overlap(placement.area, area)) ids.push(id);
    });
  }
  return ids;
}

const hasCourses = ({ frames }: Contents): boolean =>
  frames.some(({ graphNodes }) => graphNodes.some(([, node]) => isCourseNode(node)));

/** Roads and rivers make the ground, so they are placed before it, on the base heights. */
function placeCourses(
  draft: Draft,
  level: Level,
  instances: Table<Instance>,
  ids: readonly string[],
): void {
  const host: Host = {
    entityAt: (id) =>
      instances.get(rootOfIdPath(id))?.contents.entities.get(id) ?? level.entities.get(id),
    heightAt: (x, z) => baseHeight(level, x, z),
  };
  for (const id of ids) {
    const { contents } = instances.get(id)!;
    if (!hasCourses(contents)) continue;
    for (const [path, node] of placeInstance(id, contents, host).graphNodes)
      if (isCourseNode(node)) draft.graphNodes.set(path, node);
  }
}

function placeOnGround(draft: Draft, level: Level, id: string, instance: Instance): Instance {
  const host: Host = { entityAt: draft.entityAt, heightAt: heightFinderOf(level) };
  const placement = placeInstance(id, instance.contents, host);
  for (const [path, root] of placement.grounded) draft.entities.set(path, root);
  for (const [path, node] of placement.graphNodes)
    if (!isCourseNode(node)) draft.graphNodes.set(path, node);
  if (placement.doodads.length > 0)
    draft.doodads.set(cellOfInstance(id), DoodadCell.of(placement.doodads));
  return { ...instance, placement };
}

function advance(
  last: Expansion,
  stored: Level,
  catalog: Catalog,
  edits: readonly Difference<Entity>[],
): Omit<Expansion, 'size'> {
  const draft = draftOf(last, stored);
  const moved = edits.map(({ id }) => id);
  let instances = last.instances.with(
    edits.map(({ id, after: record }): [string, Instance | undefined] => {
      const old = last.instances.get(id);
      if (
        old &&
        old.record.prefab === record?.prefab &&
        sameValue(old.record.overrides, record?.overrides)
      )
        return [id, { ...old, record: record! }];
      if (old) draft.remove(id, old);
      for (const path of old?.contents.entities.keys() ?? []) moved.push(path);
      if (record?.prefab === undefined) return [id, undefined];
      const contents = contentsOf(catalog, id, record);
      contents.entities.forEach((part, path) =>
        old ? draft.entities.set(path, part) : draft.added.push([path, part]),
      );
      return [id, { record, contents }];
    }),
  );
  if (instances.size === 0) return bare(stored);

  let level = draft.finish();
  const isFresh = last.instances.size === 0;
  // When all are new, no index of children is needed to find them.
  const toPlace = (ground: MapBounds | undefined): string[] =>
    instancesToPlace(
      level,
      instances,
      isFresh ? moved : withDescendants(level, [...moved, ...instancesOn(instances, ground)]),
    );
  placeCourses(
    draft,
    level,
    instances,
    toPlace(isFresh ? undefined : areaOfChangedGround(last.stored, stored)),
  );
  level = draft.finish();
  instances = instances.with(
    toPlace(isFresh ? undefined : areaOfChangedGround(last.level, level)).map((id) => [
      id,
      placeOnGround(draft, level, id, instances.get(id)!),
    ]),
  );
  return { stored, level: draft.finish(), instances };
}

/** Given the `last` expansion with the same catalog, the cost is that of the edit between them. */
export function expandPrefabs(stored: Level, catalog: Catalog, last?: Expansion): Expansion {
  if (catalog.prefabs.length === 0) return bare(stored);
  const isUsable = last && !exceedsLimits(last.size);
  const from = isUsable ? last : bare(stored);
  const edits: Difference<Entity>[] = isUsable ? last.stored.entities.diff(stored.entities) : [];
  if (!isUsable)
    stored.entities.forEach((after, id) => void (after.prefab && edits.push({ id, after })));

  const size = sizeAfter(catalog, from.size, edits);
  const hasInstances = from.instances.size > 0 || edits.some(({ after }) => after?.prefab);
  if (!hasInstances || exceedsLimits(size)) return bare(stored, size);
  return { ...advance(from, stored, catalog, edits), size };
}

/** The expanded level with its instances as plain parents, for a reader that knows nothing of prefabs. */
export function flattened({ level, instances }: Expansion): Level {
  if (instances.size === 0) return level;
  return { ...level, entities: level.entities.map(({ prefab, overrides, ...entity }) => entity) };
}

const expandedIn = memoized((catalog: Catalog) =>
  memoized((stored: Level) => expandPrefabs(stored, catalog).level),
);

/** For a reader that asks about one version of a level, and needs only its records. */
export const expandedLevel = (stored: Level, catalog: Catalog): Level =>
  expandedIn(catalog)(stored);
