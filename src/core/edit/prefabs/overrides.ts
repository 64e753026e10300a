import { rootOfIdPath } from '../../base/ids';
import type { Catalog } from '../../model/catalog/catalog';
import { mergeOverride, partAt, withOverride } from '../../model/catalog/overrides';
import { Entity, type Override } from '../../model/components/entity';
import { withEntities } from '../../model/level/entities';
import type { Level } from '../../model/level/level';
import { linksOfRecord } from '../../model/level/levelReferences';
import { definedKeys, own, sameValue, valueAt, withValueAt, type Path } from '../../records/json';
import { entityThing } from '../things/entityThings';
import { withoutThings } from '../things/things';

/** One thing that an instance changes: a field, a whole component, or with no `field` the whole entity. */
export interface OverrideRef {
  /** The entity's id in the scene. */
  readonly part: string;
  readonly field?: Path;
}

const split = ({ part }: OverrideRef): [id: string, key: string] => {
  const id = rootOfIdPath(part);
  return [id, part.slice(id.length + 1)];
};

/** Without the components, and the list of them, that are left empty. */
function withoutField(override: Override, field: Path): Override {
  let result = withValueAt(override, field, undefined);
  for (let depth = field.length - 1; depth > 0; depth--) {
    const holder = field.slice(0, depth);
    if (sameValue(valueAt(result, holder), {})) result = withValueAt(result, holder, undefined);
  }
  return result;
}

/** Removes an override, so that the prefab's value applies again. */
export function revertOverride(stored: Level, ref: OverrideRef): Level {
  const [id, key] = split(ref);
  const instance = stored.entities.get(id)!;
  const override = own(instance.overrides, key);
  const kept = override && ref.field ? withoutField(override, ref.field) : undefined;
  return withEntities(stored, [[id, withOverride(instance, key, kept)]]);
}

/** The fields that an override sets, each by its path. */
export const fieldsOfOverride = ({ components = {}, ...fields }: Override): Path[] => [
  ...definedKeys(fields).map((name) => [name]),
  ...Object.entries(components).flatMap(([id, component]) =>
    component
      ? Object.keys(component).map((name) => ['components', id, name])
      : [['components', id]],
  ),
];

/**
 * Moves an override into the instance's prefab, so that every instance gets it. A field that refers
 * to something outside the instance stays an override, since the prefab could not name that.
 */
export function applyOverride(
  catalog: Catalog,
  stored: Level,
  prefab: Level,
  ref: OverrideRef,
): { level: Level; prefab: Level } {
  const [id, key] = split(ref);
  const instance = stored.entities.get(id)!;
  const override = own(instance.overrides, key);
  const [head, scope] = [rootOfIdPath(key), `${id}/`];
  const [record, inner] = [prefab.entities.get(head), key.slice(head.length + 1)];
  if (override === undefined || !record) return { level: stored, prefab };
  if (override === null) {
    const without = inner
      ? withEntities(prefab, [[head, withOverride(record, inner, null)]])
      : withoutThings(prefab, [entityThing(head)], catalog);
    return { level: revertOverride(stored, { part: ref.part }), prefab: without };
  }

  const links = linksOfRecord(catalog, 'entities', {
    prefab: instance.prefab,
    overrides: { [key]: override },
  }).map(({ path, target }) => ({ path: path.slice(2), target }));
  const startsWith = (path: Path, start: Path): boolean =>
    start.every((step, at) => step === path[at]);
  const unscoped = links.reduce(
    (each, { path, target }) => withValueAt(each, path, target.slice(scope.length)),
    override,
  );
  let [applied, level]: [Override, Level] = [{}, stored];
  for (const field of fieldsOfOverride(override)) {
    const leadsOut = links.some(
      ({ path, target }) => startsWith(path, field) && !target.startsWith(scope),
    );
    if (leadsOut || !startsWith(field, ref.field ?? [])) continue;
    applied = withValueAt(applied, field, valueAt(unscoped, field));
    level = revertOverride(level, { part: ref.part, field });
  }
  const changed = inner
    ? withOverride(record, inner, mergeOverride(own(record.overrides, inner) ?? {}, applied))
    : mergeOverride(record, applied);
  return { level, prefab: withEntities(prefab, [[head, changed]]) };
}

/** Swaps an instance's prefab, and keeps the overrides whose targets the new one has too. */
export function replacePrefab(catalog: Catalog, instance: Entity, prefab: string): Entity {
  const fitting = Object.entries(instance.overrides ?? {}).filter(([path]) =>
    partAt(catalog.prefabs, prefab, path),
  );
  return { ...instance, prefab, overrides: Object.fromEntries(fitting) };
}

/** All that the level overrides in an entity: in a part itself or, for an instance, in anything inside it. */
export function overridesAt(level: Level, id: string): OverrideRef[] {
  const root = rootOfIdPath(id);
  return Object.entries(level.entities.get(root)?.overrides ?? {}).flatMap(([key, override]) => {
    const part = `${root}/${key}`;
    if (part !== id && !part.startsWith(`${id}/`)) return [];
    return override ? fieldsOfOverride(override).map((field) => ({ part, field })) : [{ part }];
  });
}
