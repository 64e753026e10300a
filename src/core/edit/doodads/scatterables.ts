import { newId } from '../../base/ids';
import { withEntities } from '../../model/level/entities';
import { worldTransform } from '../../scene/entities/placement';
import type { Entity } from '../../model/components/entity';
import type { Level } from '../../model/level/level';
import type { DefinitionKind } from '../../model/catalog/definition';
import { entitiesMadeFrom } from './instances';
import type { Catalog } from '../../model/catalog/catalog';
import { baseName } from '../../base/paths';
import { titleOf } from '../../base/words';
import type { Doodad } from '../../model/doodads/cell';
import { cellIdAt, withDoodadsAdded, withDoodadsRemoved } from '../../scene/doodads/doodads';
import { entityThing } from '../things/entityThings';
import { spareLocked } from '../things/family';
import { uniqueNames } from '../things/names';
import { withoutThings, type Thing } from '../things/things';
import type { Insertion } from '../things/thingKind';

export interface Spot {
  readonly x: number;
  readonly z: number;
}

/** Which things are meant: those of the given names or, without any, all. */
export interface Reach {
  readonly cellIds: readonly string[];
  readonly names?: ReadonlySet<string>;
  /** These are never removed. */
  readonly locked?: ReadonlySet<Thing>;
}

/** How the brush finds, adds and removes one kind of thing. */
export interface Scatterable {
  spots(level: Level, reach: Reach): Spot[];
  add(level: Level, planted: readonly Doodad[]): Level;
  remove(level: Level, reach: Reach, unwanted: (spot: Spot) => boolean, catalog: Catalog): Level;
}

/** Adds entities that stand just as the doodads do, each made from the Object that `kind` names. */
export function withEntitiesLike(level: Level, doodads: readonly Doodad[]): Insertion {
  const uniqueName = uniqueNames(level);
  const entities = doodads.map(({ kind, x, y, z, pitch, yaw, roll, scale }): [string, Entity] => [
    newId(),
    {
      name: uniqueName(titleOf(baseName(kind))),
      object: kind,
      anchor: 'ground',
      position: [x, y, z],
      rotation: [pitch, yaw, roll],
      scale: [scale, scale, scale],
    },
  ]);
  return { level: withEntities(level, entities), things: entities.map(([id]) => entityThing(id)) };
}

function entitiesIn(
  level: Level,
  { cellIds, names = new Set() }: Reach,
): (Spot & { id: string })[] {
  const cells = new Set(cellIds);
  return [...names]
    .flatMap((name) => entitiesMadeFrom(level, name))
    .flatMap((id) => {
      const entity = level.entities.get(id)!;
      const [x, , z] = (entity.parent ? worldTransform(level, id) : entity).position ?? [0, 0, 0];
      return cells.has(cellIdAt(x, z)) ? { id, x, z } : [];
    });
}

export const scatterables: Readonly<Record<DefinitionKind, Scatterable>> = {
  doodad: {
    spots: (level, { cellIds, names }) =>
      cellIds
        .flatMap((id) => [...(level.doodads.get(id) ?? [])])
        .filter(({ kind }) => names?.has(kind) ?? true),
    add: withDoodadsAdded,
    remove: (level, { cellIds, names }, unwanted) =>
      withDoodadsRemoved(
        level,
        cellIds,
        (doodad) => (names?.has(doodad.kind) ?? true) && unwanted(doodad),
      ),
  },
  object: {
    spots: entitiesIn,
    add: (level, planted) => withEntitiesLike(level, planted).level,
    remove(level, reach, unwanted, catalog) {
      const { locked = new Set() } = reach;
      const things = entitiesIn(level, reach)
        .filter(unwanted)
        .map(({ id }) => entityThing(id))
        .filter((thing) => !locked.has(thing));
      return withoutThings(spareLocked(level, things, locked).level, things, catalog);
    },
  },
};
