import {
  componentTransform,
  inheritedComponents,
  resolveComponents,
} from '../../../model/catalog/resolveComponents';
import { worldTransform } from '../../../scene/entities/placement';
import type { Entity } from '../../../model/components/entity';
import type { Level } from '../../../model/level/level';
import { moveThings, thingOf } from '../../../edit/things/things';
import { add, compose, subtract, type Vec3 } from '../../../base/math/transform';
import { findDefinition, type Catalog } from '../../../model/catalog/catalog';
import type { Location } from '../../../records/problem';
import type { RecordCheck, Survey } from '../survey';

function holds(components: Entity['components'], type: string): boolean {
  for (const id in components) if (components[id]?.type === type) return true;
  return false;
}

/** The ids of an entity's components of a type. It merges them only if there may be one. */
export function componentsOfKind(catalog: Catalog, entity: Entity, type: string): string[] {
  if (!holds(entity.components, type) && !holds(inheritedComponents(catalog, entity), type))
    return [];
  return Object.entries(resolveComponents(catalog, entity))
    .filter(([, component]) => component.type === type)
    .map(([id]) => id);
}

export interface Start {
  readonly id: string;
  readonly at: Location;
  readonly position: Vec3;
}

const startsOn: RecordCheck<Entity, { id: string; component: string }> = (
  entity,
  { id },
  { catalog },
) => componentsOfKind(catalog, entity, 'playerStart').map((component) => ({ id, component }));

export const playerStartsOf = (level: Level, survey: Survey): Start[] =>
  survey.each('entities', startsOn).map(({ id, component }) => {
    const components = resolveComponents(survey.catalog, level.entities.get(id)!);
    const { position } = compose(
      worldTransform(level, id),
      componentTransform(components, component),
    );
    return { id, at: { table: 'entities', id, path: ['position'] }, position };
  });

/** Moves the entity so that its start comes to stand at `target`. */
export function withStartAt(level: Level, { id, position }: Start, target: Vec3): Level {
  const world = worldTransform(level, id);
  const moved = { ...world, position: add(world.position, subtract(target, position)) };
  return moveThings(level, new Map([[thingOf('entities', id), moved]]));
}

/** Then its inherited components are unknown. */
export const lacksObject = (catalog: Catalog, { object }: Entity): boolean =>
  object !== undefined && !findDefinition(catalog, 'object', object);
