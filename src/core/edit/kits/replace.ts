import { baseName } from '../../base/paths';
import { titleOf } from '../../base/words';
import type { Catalog } from '../../model/catalog/catalog';
import type { DefinitionRef } from '../../model/catalog/definition';
import { inheritedComponents, resolveComponents } from '../../model/catalog/resolveComponents';
import type { Entity } from '../../model/components/entity';
import { withEntities } from '../../model/level/entities';
import type { Level } from '../../model/level/level';
import { own } from '../../records/json';
import { turnIntoEntities } from '../doodads/toEntities';
import { doodadIds, findDoodad, withDoodadsChanged } from '../things/doodadThings';
import { entityIds } from '../things/entityThings';
import { uniqueNames } from '../things/names';
import type { Insertion } from '../things/thingKind';
import { tableOf, type Thing } from '../things/things';

const LOOK_TYPES = ['mesh', 'skeletalMesh', 'solid'];

/** What an entity added stays, and so do overrides that the new Object can take. Its old look goes. */
function keptComponents(catalog: Catalog, entity: Entity, next: Entity): Entity['components'] {
  const [before, after] = [entity, next].map((each) => inheritedComponents(catalog, each));
  const merged = resolveComponents(catalog, entity);
  const kept = Object.entries(entity.components ?? {}).filter(([id]) => {
    const type = (own(merged, id) ?? own(before, id))?.type;
    if (LOOK_TYPES.includes(type ?? '')) return false;
    return own(after, id) ? after[id].type === type : !own(before, id);
  });
  return kept.length > 0 ? Object.fromEntries(kept) : undefined;
}

function replaceEntities(level: Level, catalog: Catalog, ids: string[], object: string): Level {
  const uniqueName = uniqueNames(level);
  const replaced = ids.flatMap((id): [string, Entity][] => {
    const entity = level.entities.get(id)!;
    if (entity.object === object) return [];
    const next = { ...entity, object, prefab: undefined, overrides: undefined };
    const givenName = titleOf(baseName(entity.object ?? entity.prefab ?? ''));
    const isNamedByHand = entity.name?.replace(/ \d+$/, '') !== givenName.replace(/ \d+$/, '');
    const name = isNamedByHand ? entity.name : uniqueName(titleOf(baseName(object)));
    return [[id, { ...next, name, components: keptComponents(catalog, entity, next) }]];
  });
  return withEntities(level, replaced);
}

/**
 * Makes things instances of another Object or doodad. An entity keeps its id, place and children,
 * so it cannot become a doodad, and is then left alone.
 */
export function replaceWith(
  level: Level,
  catalog: Catalog,
  things: readonly Thing[],
  { kind, name }: DefinitionRef,
): Insertion {
  const doodads = doodadIds(things);
  const others = things.filter((thing) => tableOf(thing) !== 'doodads');
  const replaced =
    kind === 'doodad'
      ? withDoodadsChanged(level, doodads, (doodad) => ({ ...doodad, kind: name }))
      : turnIntoEntities(
          replaceEntities(level, catalog, entityIds(things), name),
          doodads,
          new Map(doodads.map((id) => [findDoodad(level, id)!.kind, name])),
        );
  return { level: replaced.level, things: [...others, ...replaced.things] };
}
