import { playerStart } from '../../../model/components/builtIn/playerStart';
import { worldTransform } from '../../../scene/entities/placement';
import type { Level } from '../../../model/level/level';
import { moveThings, thingOf } from '../../../edit/things/things';
import { add, compose, subtract, type Vec3 } from '../../../base/math/transform';
import type { Location } from '../../../records/problem';
import type { EntityCheck, Survey } from '../survey';

export interface Start {
  readonly id: string;
  readonly at: Location;
  readonly position: Vec3;
}

const startsOn: EntityCheck<Start> = (entity) =>
  entity.archetype.ofType(playerStart).map(({ transform }) => ({
    id: entity.id,
    at: { ...entity.source, path: ['position'] },
    position: compose(entity.world, transform).position,
  }));

export const playerStartsOf = (survey: Survey): readonly Start[] =>
  survey.eachEntityWith(({ type }) => type === playerStart.type, startsOn);

/** Moves the entity, or the prefab instance that it is in, so that its start comes to stand at `target`. */
export function withStartAt(level: Level, { at: { id }, position }: Start, target: Vec3): Level {
  const world = worldTransform(level, id);
  const moved = { ...world, position: add(world.position, subtract(target, position)) };
  return moveThings(level, new Map([[thingOf('entities', id), moved]]));
}
