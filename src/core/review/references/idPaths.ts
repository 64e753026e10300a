import { isIdPath } from '../../base/ids';
import type { Catalog } from '../../model/catalog/catalog';
import { findPrefab } from '../../model/catalog/prefab';
import type { Entity } from '../../model/components/entity';
import type { Level } from '../../model/level/level';
import { NAMED_FILES, pathOfName } from '../../model/references/namedFiles';
import { own } from '../../records/json';
import type { NameInValue } from './namesInRecord';

/** Each id of a path, as a name in the prefab file that has it. `start` is where they begin in the text. */
function* idsInPrefab(
  catalog: Catalog,
  outermost: string | undefined,
  whole: NameInValue,
  start: number,
): Generator<NameInValue> {
  const ids = whole.name.slice(start).split('/');
  let [prefab, offset] = [outermost, start];
  for (const [index, name] of ids.entries()) {
    const owner = prefab && pathOfName(catalog.config, NAMED_FILES.prefab, prefab);
    if (!owner) return;
    const space = index === ids.length - 1 ? whole.space : 'entities';
    yield { ...whole, space, name, owner, slice: [offset, offset + name.length] };
    offset += name.length + 1;
    prefab = own(findPrefab(catalog.prefabs, prefab)?.entities, name)?.prefab;
  }
}

/** The entities of prefabs that an instance's overrides name. */
export const overriddenIds = (
  catalog: Catalog,
  { prefab, overrides = {} }: Entity,
): NameInValue[] =>
  Object.keys(overrides).flatMap((name) => {
    const key = { space: 'entities', name, path: ['overrides', name], onKey: true };
    return [...idsInPrefab(catalog, prefab, key, 0)];
  });

/** `inn/door` names both the level's `inn` and its prefab's `door`. Any other name is itself. */
export function idsInPath(
  catalog: Catalog,
  level: Level | undefined,
  whole: NameInValue,
): NameInValue[] {
  if (!['entities', 'graphNodes'].includes(whole.space) || !isIdPath(whole.name)) return [whole];
  const [name] = whole.name.split('/');
  return [
    { ...whole, space: 'entities', name, slice: [0, name.length] },
    ...idsInPrefab(catalog, level?.entities.get(name)?.prefab, whole, name.length + 1),
  ];
}
