import type { TSchema } from '@sinclair/typebox';
import { isIdPath, rootOfIdPath } from '../../base/ids';
import { relativeTo, roundVec3 } from '../../base/math/transform';
import type { Catalog } from '../../model/catalog/catalog';
import { withOverride } from '../../model/catalog/overrides';
import { componentSchemaOf, inheritedComponents } from '../../model/catalog/resolveComponents';
import { Entity, type Override } from '../../model/components/entity';
import { withEntities } from '../../model/level/entities';
import type { Level } from '../../model/level/level';
import { own, sameValue, valueAt, withValueAt, type Path } from '../../records/json';
import { Table } from '../../records/table';
import { liftedByGround, worldTransform } from '../../scene/entities/placement';
import type { Scene } from '../../scene/level/scene';
import { contentsOf, type Contents } from '../../scene/prefabs/contents';

type Fields = Readonly<Record<string, unknown>>;

const changedKeys = (before: Fields = {}, after: Fields = {}): string[] =>
  Object.keys({ ...before, ...after }).filter(
    (key) => !sameValue(own(before, key), own(after, key)),
  );

/** The value that a component's field has where nothing sets it. */
function unsetValue(catalog: Catalog, part: Entity, id: string, field: string): unknown {
  const inherited = own(own(inheritedComponents(catalog, part), id), field);
  // An override cannot take a field away, but an empty reference names nothing.
  return (
    inherited ??
    own<TSchema>(componentSchemaOf(catalog, part, id)?.properties, field)?.default ??
    ''
  );
}

/** The override that gives `after` where it gave `before`. A field that is as in `base` again leaves it. */
export function editedOverride(
  catalog: Catalog,
  override: Override,
  base: Entity,
  before: Entity,
  after: Entity,
): Override {
  let result = override;
  const set = (path: Path, value: unknown, unset: () => unknown): void => {
    const isBase = sameValue(value ?? unset(), valueAt(base, path) ?? unset());
    result = withValueAt(result, path, isBase ? undefined : (value ?? unset()));
  };
  for (const key of changedKeys(before, after)) {
    if (!['components', 'prefab', 'overrides'].includes(key))
      set(
        [key],
        own(after as Fields, key),
        () => own<TSchema>(Entity.properties, key)?.default ?? '',
      );
  }
  for (const id of changedKeys(before.components, after.components)) {
    const at = ['components', id];
    const [now, original] = [own(after.components, id), own(base.components, id)];
    const isRemoved = now === null || (!now && !own(inheritedComponents(catalog, base), id));
    if (isRemoved || !original) {
      // There is nothing to merge with, so the override is the whole entry.
      const entry = isRemoved && original ? null : now;
      result = withValueAt(result, at, entry === original ? undefined : entry);
      continue;
    }
    const was = own(before.components, id) ?? original;
    if (valueAt(result, at) === null) result = withValueAt(result, at, {});
    for (const field of changedKeys(was, now))
      set([...at, field], own(now, field), () => unsetValue(catalog, base, id, field));
    if (sameValue(valueAt(result, at), {})) result = withValueAt(result, at, undefined);
  }
  return sameValue(result.components, {}) ? withValueAt(result, ['components'], undefined) : result;
}

/** A root that follows the ground, with its position as its prefab would store it. */
function unlifted(scene: Scene, edited: Level, path: string): Entity {
  const part = edited.entities.get(path)!;
  const { anchors } = scene.expansion.instances.get(rootOfIdPath(path))!.placement ?? {};
  const anchor = anchors?.has(path) && anchors.get(part.parent!);
  if (!anchor) return part;
  const above = liftedByGround(edited, worldTransform(edited, path), -1);
  return { ...part, position: roundVec3(relativeTo(anchor, above).position) };
}

/**
 * The stored level that gives `edited`, which is the scene's level after any edit. So every tool can
 * work on what is seen, and what it does to an instance's entities becomes that instance's overrides.
 * The graph nodes and doodads in an instance cannot be overridden, and edits to them are dropped.
 */
export function storeEdits(scene: Scene, edited: Level): Level {
  const { level, catalog, expansion } = scene;
  const { stored, instances } = expansion;
  if (level === stored) return edited;
  const ownEdits = <T>(of: (each: Level) => Table<T>): Table<T> =>
    of(stored).with(
      of(level)
        .diff(of(edited))
        .filter(({ id }) => !isIdPath(id))
        .map(({ id, after }) => [id, after]),
    );
  let result: Level = {
    ...edited,
    entities: ownEdits(({ entities }) => entities),
    graphNodes: ownEdits(({ graphNodes }) => graphNodes),
    doodads: ownEdits(({ doodads }) => doodads),
  };

  const bases = new Map<string, Contents>();
  for (const { id: path, before, after } of level.entities.diff(edited.entities)) {
    const id = rootOfIdPath(path);
    const [instance, record] = [instances.get(id), result.entities.get(id)];
    if (id === path || !before || !instance || record?.prefab !== instance.record.prefab) continue;
    const key = path.slice(id.length + 1);
    let override: Override | null = null;
    if (after) {
      if (!bases.has(id)) bases.set(id, contentsOf(catalog, id, { prefab: record!.prefab }));
      const isMoved = !sameValue(before.position, after.position);
      const [was, now] = isMoved
        ? [instance.contents.entities.get(path)!, unlifted(scene, edited, path)]
        : [before, after];
      const base = bases.get(id)!.entities.get(path)!;
      override = editedOverride(catalog, own(record!.overrides, key) ?? {}, base, was, now);
    } else if (isIdPath(before.parent!) && !edited.entities.has(before.parent!)) {
      // It goes with its parent.
      continue;
    }
    result = withEntities(result, [[id, withOverride(record!, key, override)]]);
  }
  return result;
}
