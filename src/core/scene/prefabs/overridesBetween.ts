import type { TSchema } from '@sinclair/typebox';
import type { Catalog } from '../../model/catalog/catalog';
import { componentSchemaOf, inheritedComponents } from '../../model/catalog/resolveComponents';
import { Entity, type Override, type Overrides } from '../../model/components/entity';
import { own, sameValue, valueAt, withValueAt, type Path } from '../../records/json';
import { contentsOf, type Contents } from './contents';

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

/** The overrides with which a nested instance holds by itself what it holds in `contents`. */
export function nestedOverrides(catalog: Catalog, contents: Contents, path: string): Overrides {
  const { prefab } = contents.entities.get(path)!;
  const overrides: Record<string, Override | null> = {};
  for (const [inner, base] of contentsOf(catalog, path, { prefab }).entities) {
    const part = contents.entities.get(inner);
    const override = part ? editedOverride(catalog, {}, base, base, part) : null;
    const isImplied = part ? sameValue(override, {}) : !contents.entities.has(base.parent!);
    if (!isImplied) overrides[inner.slice(path.length + 1)] = override;
  }
  return overrides;
}
