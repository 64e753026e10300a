import type { Transform } from '../../base/math/transform';
import { solid, type SolidFields } from '../../model/components/builtIn/solid';
import { withEntities } from '../../model/level/entities';
import type { Level } from '../../model/level/level';
import { withoutDefaults } from '../../records/schema';
import { placedAt } from '../../scene/entities/placement';
import { uniqueNames } from '../things/names';

export interface NewSolid {
  readonly id: string;
  readonly name: string;
  readonly parent?: string;
  readonly world: Transform;
  readonly fields: Partial<SolidFields>;
}

/** Adds an entity that is one solid, under a name that no other has. */
export function addSolid(level: Level, { id, name, parent, world, fields }: NewSolid): Level {
  const entity = {
    name: uniqueNames(level)(name),
    ...(parent && { parent }),
    components: { solid: { type: solid.type, ...withoutDefaults(solid.schema, fields) } },
  };
  return withEntities(level, [[id, placedAt(level, entity, world)]]);
}
