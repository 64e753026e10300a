import { instanceOfIdPath, isIdPath, isPieceId, rootOfIdPath } from '../../base/ids';
import { own } from '../../records/json';
import { uniqueNames } from '../things/names';
import { baseName } from '../../base/paths';
import { compareText } from '../../base/text';
import { titleOf } from '../../base/words';
import type { Catalog } from '../../model/catalog/catalog';
import type { DefinitionKind } from '../../model/catalog/definition';
import { withEntities } from '../../model/level/entities';
import type { Level } from '../../model/level/level';
import { linksOfRecord } from '../../model/level/levelReferences';
import { resolveScene, type Scene } from '../../scene/level/scene';
import { entityIds, underParent } from '../things/entityThings';
import { familyOf } from '../things/family';
import type { Thing } from '../things/things';
import { replacePrefab } from './overrides';

/** What the Place tool and the side bar offer. */
export interface Placeable {
  readonly kind: DefinitionKind | 'prefab';
  readonly name: string;
}

/** The ids of the level's own instances of each prefab, whether the project has it or not. */
export function instancesByPrefab(level: Level): Map<string, string[]> {
  const found = new Map<string, string[]>();
  level.entities.forEach(({ prefab }, id) => {
    if (prefab === undefined || isIdPath(id) || isPieceId(id)) return;
    if (!found.has(prefab)) found.set(prefab, []);
    found.get(prefab)!.push(id);
  });
  return found;
}

/** The prefabs that a level can place. If it is the prefab `own`, that leaves out all that hold it. */
export function placeablePrefabs({ prefabs }: Catalog, own: string | undefined): string[] {
  const holders = new Set(own === undefined ? [] : [own]);
  for (const held of holders)
    for (const { name, entities } of prefabs)
      if (Object.values(entities).some(({ prefab }) => prefab === held)) holders.add(name);
  return prefabs
    .map(({ name }) => name)
    .filter((name) => !holders.has(name))
    .sort(compareText);
}

/** Makes entities instances of a prefab. Each keeps its id, its place and the overrides that still fit. */
export function replaceWithPrefab(
  stored: Level,
  catalog: Catalog,
  ids: readonly string[],
  prefab: string,
): Level {
  const uniqueName = uniqueNames(stored);
  const replaced = withEntities(
    stored,
    ids.map((id) => {
      const { object, components, ...rest } = stored.entities.get(id)!;
      const old = rest.prefab === undefined ? rest : { ...rest, components };
      const given = titleOf(baseName(old.prefab ?? object ?? ''));
      const isNamedByHand = old.name?.replace(/ \d+$/, '') !== given;
      const name = isNamedByHand ? old.name : uniqueName(titleOf(baseName(prefab)));
      return [id, { ...replacePrefab(catalog, old, prefab), name }];
    }),
  );
  return withOrphansAdopted(resolveScene(stored, catalog).level, resolveScene(replaced, catalog));
}

/** What was added to a part that is gone stays where it stood, under the instance. */
function withOrphansAdopted(before: Level, { level, expansion: { stored } }: Scene): Level {
  const orphans = [...stored.entities].filter(
    ([, { parent = '' }]) => before.entities.has(parent) && !level.entities.has(parent),
  );
  return withEntities(
    stored,
    orphans.map(([id, { parent }]) => [id, underParent(before, id, rootOfIdPath(parent!))]),
  );
}

const PASSIVE_TYPES = ['mesh', 'skeletalMesh', 'solid', 'collider', 'light', 'camera', 'scene'];

/** Whether one Object would lose what things do: it moves and ends as a whole, and holds no script values or references. */
export function hasOwnBehaviour(
  { level, catalog, entities }: Scene,
  things: readonly Thing[],
): boolean {
  const family = [...familyOf(level, things)];
  return entityIds(family).some((id) => {
    const { record, archetype } = entities.get(id)!;
    const components = Object.values(archetype.merged);
    if (record.prefab !== undefined) return true;
    if (family.length > 1) return components.some(({ type = '' }) => !PASSIVE_TYPES.includes(type));
    return (
      components.some((component) => own(component, 'variables') !== undefined) ||
      linksOfRecord(catalog, 'entities', { ...record, parent: undefined }).length > 0
    );
  });
}

/** The entity itself if it is a prefab instance, or else the one that it is directly a part of. */
export const instanceAt = (level: Level, id: string): string | undefined =>
  level.entities.get(id)?.prefab === undefined ? instanceOfIdPath(id) : id;
