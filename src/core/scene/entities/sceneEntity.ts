import { instanceOfIdPath } from '../../base/ids';
import { isWithinBounds, type MapBounds } from '../../base/math/plane';
import { compose, IDENTITY, transformOf, type Transform } from '../../base/math/transform';
import type { Catalog } from '../../model/catalog/catalog';
import { Entity } from '../../model/components/entity';
import { entityName, standsOnGround, withDescendants } from '../../model/level/entities';
import type { Level } from '../../model/level/level';
import type { RecordRef } from '../../records/change';
import { Table } from '../../records/table';
import { Archetype, archetypeOf } from './archetype';
import { worldTransform } from './placement';
import { sourceOfId } from './source';

/** The version of the scene that an entity was made for. */
interface Origin {
  readonly level: Level;
  entities: Table<SceneEntity>;
}

/**
 * An entity as the game gets it. It stays the same object until an edit moves or changes it, and it
 * works out its place and its components when they are first read.
 */
export class SceneEntity {
  #origin?: Origin;
  #world?: Transform;
  #parent?: string;
  #archetype?: Archetype;
  readonly #catalog: Catalog;

  constructor(
    readonly id: string,
    readonly record: Entity,
    catalog: Catalog,
    origin: Origin,
  ) {
    this.#catalog = catalog;
    this.#origin = origin;
  }

  /** The stored record that it came from, which is where a click or a finding leads. */
  get source(): RecordRef {
    return sourceOfId(this.id);
  }

  /** The prefab instance that it is directly in, if any. */
  get instance(): string | undefined {
    return instanceOfIdPath(this.id);
  }

  get name(): string {
    return entityName(this.id, this.record);
  }

  get archetype(): Archetype {
    return (this.#archetype ??= archetypeOf(this.#catalog, this.record));
  }

  get world(): Transform {
    if (this.#origin) this.#place(this.#origin);
    return this.#world!;
  }

  /** Relative to `parent`. */
  get local(): Transform {
    return this.parent === undefined ? this.world : transformOf(this.record);
  }

  /** Absent also where the record's parent is missing, or is in a cycle with it. */
  get parent(): string | undefined {
    if (this.#origin) this.#place(this.#origin);
    return this.#parent;
  }

  /** Places its ancestors too, each once and without recursion, however deep the hierarchy. */
  #place({ level, entities }: Origin): void {
    const pending = new Set<SceneEntity>([this]);
    const parentOf = ({ record }: SceneEntity): SceneEntity | undefined =>
      record.parent === undefined ? undefined : entities.get(record.parent);
    let above = parentOf(this);
    for (; above && above.#origin && !pending.has(above); above = parentOf(above))
      pending.add(above);
    let isInCycle = above !== undefined && pending.has(above);
    for (const entity of [...pending].reverse()) {
      const parent = isInCycle ? undefined : parentOf(entity);
      entity.#parent = parent?.id;
      entity.#world = parent
        ? compose(parent.#world!, transformOf(entity.record))
        : worldTransform(level, entity.id);
      entity.#origin = undefined;
      if (entity === above) isInCycle = false;
    }
  }
}

export function resolveEntities(level: Level, catalog: Catalog): Table<SceneEntity> {
  const origin: Origin = { level, entities: Table.of() };
  origin.entities = level.entities.map(
    (record, id) => new SceneEntity(id, record, catalog, origin),
  );
  return origin.entities;
}

/** Makes anew the entities that were edited or stand on `movedGround`, and all below them. */
export function updateEntities(
  last: { readonly level: Level; readonly entities: Table<SceneEntity> },
  level: Level,
  catalog: Catalog,
  movedGround: MapBounds | undefined,
): Table<SceneEntity> {
  const stale = last.level.entities.diff(level.entities).map(({ id }) => id);
  if (movedGround) {
    level.entities.forEach((entity, id) => {
      const { position = IDENTITY.position } = entity;
      if (standsOnGround(entity) && isWithinBounds(movedGround, position[0], position[2]))
        stale.push(id);
    });
  }
  if (stale.length === 0) return last.entities;
  const origin: Origin = { level, entities: last.entities };
  origin.entities = last.entities.with(
    Array.from(withDescendants(level, stale), (id) => {
      const record = level.entities.get(id);
      return [id, record && new SceneEntity(id, record, catalog, origin)] as const;
    }),
  );
  return origin.entities;
}
