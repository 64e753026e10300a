// What an edit from the live link means for a game that is running.
import type { Vec3 } from '../core/base';
import { patrol } from '../core/model/components';
import { gridOf } from '../core/model/heightfield';
import { withDescendants, type Level } from '../core/model/level';
import { sameValue } from '../core/records';
import { isUnderground } from '../core/scene/collision';
import type { SceneEntity } from '../core/scene/entities';
import { changedHoles, holesOf } from '../core/scene/holes';
import { changedIds, entitiesWith, floorHeight, type Scene } from '../core/scene/level';
import { solidsOf } from '../core/scene/solids';
import { patrolKind } from '../core/model/graphs';
import { areaOfChangedGround, groundHeight } from '../core/scene/terrain';
import { CLEARANCE } from './start';

/**
 * An entity's state in a comparable form. A baked level and the editor store the same entity
 * differently.
 */
const comparableState = (entity: SceneEntity | undefined): unknown =>
  entity && [
    entity.name,
    entity.parent,
    entity.world,
    entity.record.object,
    entity.record.tags,
    entity.archetype.components,
  ];

/** The entities that an edit added, removed, moved or changed, and all below them. */
export function editedEntities(before: Scene, after: Scene): Set<string> {
  const ids = changedIds(before.entities, after.entities).filter(
    (id) =>
      !sameValue(comparableState(before.entities.get(id)), comparableState(after.entities.get(id))),
  );
  for (const { id, ...versions } of solidsOf(before).diff(solidsOf(after), Object.is)) {
    const [was, is] = [versions.before, versions.after].map((solids) =>
      solids?.map(({ cutters }) => cutters.map(({ fields, world }) => [fields, world])),
    );
    if (!sameValue(was, is)) ids.push(id);
  }
  const isRerouted = before.level.graphNodes
    .diff(after.level.graphNodes)
    .some((node) => (node.before ?? node.after)?.kind === patrolKind.kind);
  if (isRerouted) for (const { id } of entitiesWith(after, patrol.type)) ids.push(id);
  return new Set(withDescendants(after.level, ids));
}

/** Whether the ground, its holes or the walls may differ. */
export function hasOtherLand(before: Scene, after: Scene): boolean {
  const holes = holesOf(before);
  return (
    areaOfChangedGround(before.level, after.level) !== undefined ||
    before.level.graphNodes !== after.level.graphNodes ||
    floorHeight(before) !== floorHeight(after) ||
    changedHoles(holes, holesOf(after)).length > 0
  );
}

/**
 * The new position of an actor that the edited ground has buried. `undefined` if it is not buried,
 * or was underground before.
 */
export function liftedClear(before: Level, after: Level, feet: Vec3): Vec3 | undefined {
  const [x, y, z] = feet;
  const [was, is] = [before, after].map((level) => groundHeight(level, x, z));
  const isBuried =
    gridOf(after) && is > Math.max(was, y) && !isUnderground({ level: before }, feet);
  return isBuried ? [x, is + CLEARANCE, z] : undefined;
}
