import { rootOfIdPath } from '../../base/ids';
import { compareText } from '../../base/text';
import { definedKeys, own, type JsonObject } from '../../records/json';
import { Entity, type Override } from '../components/entity';
import { usablePrefab, type Prefab } from './prefab';

/** As an entity merges over its Object: components by id and field by field, and all else whole. */
export function mergeOverride<T extends Override>(entity: T, override: Override): T {
  if (!override.components) return { ...entity, ...override };
  const components = new Map(Object.entries(entity.components ?? {}));
  for (const [id, component] of Object.entries(override.components))
    components.set(id, component && { ...components.get(id), ...component });
  return { ...entity, ...override, components: Object.fromEntries(components) };
}

/**
 * The entity at a path in a prefab, with the overrides of the instances nested on the way.
 * Its references are as they are written, each within its own prefab.
 */
export function partAt(
  prefabs: readonly Prefab[],
  prefab: string | undefined,
  path: string,
): Entity | undefined {
  const key = rootOfIdPath(path);
  const record = own(usablePrefab(prefabs, prefab)?.entities, key);
  if (!record || key === path) return record;
  const rest = path.slice(key.length + 1);
  const [part, override] = [partAt(prefabs, record.prefab, rest), own(record.overrides, rest)];
  return part && override !== null ? mergeOverride(part, override ?? {}) : undefined;
}

/** The instance with one override replaced or, if that is empty, removed. */
export function withOverride(
  instance: Entity,
  path: string,
  override: Override | null | undefined,
): Entity {
  const isEmpty = override !== null && definedKeys((override ?? {}) as JsonObject).length === 0;
  const others = Object.entries(instance.overrides ?? {}).filter(
    // Nothing is left to override inside what is removed.
    ([key]) => key !== path && !(override === null && key.startsWith(`${path}/`)),
  );
  const overrides = isEmpty ? others : [...others, [path, override!] as const];
  return {
    ...instance,
    overrides: Object.fromEntries(overrides.sort(([a], [b]) => compareText(a, b))),
  };
}
