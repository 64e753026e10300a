import { newId } from '../../base/ids';
import { withEntities } from '../../model/level/entities';
import { worldTransform } from '../../scene/entities/placement';
import type { Entity } from '../../model/components/entity';
import { entityThings } from '../things/entityThings';
import type { Level } from '../../model/level/level';
import type { DefinitionKind } from '../../model/catalog/definition';
import { entitiesMadeFrom } from './instances';
import type { Catalog } from '../../model/catalog/catalog';
import { baseName } from '../../base/paths';
import { titleOf } from '../../base/words';
import type { Doodad } from '../../model/doodads/cell';
import { cellIdAt, withDoodadsAdded, withDoodadsRemoved } from '../../scene/doodads/doodads';

export interface Spot {
  readonly x: number;
  readonly z: number;
}

/** Which things are meant: those of the given names or, without any, all. */
export interface Reach {
  readonly cellIds: readonly string[];
  readonly names?: ReadonlySet<string>;
}

/** How the brush finds, adds and removes one kind of thing. */
export interface Scatterable {
  spots(level: Level, reach: Reach): Spot[];
  add(level: Level, planted: readonly Doodad[]): Level;
  remove(level: Level, reach: Reach, unwanted: (spot: Spot) => boolean, catalog: Catalog): Level;
}

/** An entity that stands just as a doodad does, made from the Object that `kind` names. */
export const entityLike = ({ kind, x, y, z, pitch, yaw, roll, scale }: Doodad): Entity => ({
  name: titleOf(baseName(kind)),
  object: kind,
  anchor: 'ground',
  position: [x, y, z],
  rotation: [pitch, yaw, roll],
  scale: [scale, scale, scale],
});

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
    add: (level, planted) =>
      withEntities(
        level,
        planted.map((doodad) => [newId(), entityLike(doodad)]),
      ),
    remove(level, reach, unwanted, catalog) {
      const ids = entitiesIn(level, reach)
        .filter(unwanted)
        .map(({ id }) => id);
      return ids.length > 0 ? entityThings.remove(level, ids, catalog) : level;
    },
  },
};
