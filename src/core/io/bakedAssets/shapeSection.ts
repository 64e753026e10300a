import { compose, IDENTITY } from '../../base/math/transform';
import { trigger } from '../../model/components/builtIn/trigger';
import type { CollisionModels } from '../../scene/collision/collisionModels';
import { builtObstacles, entityObstacles, movesInPlay } from '../../scene/collision/sceneCollision';
import { collisionShapeOf, type CollisionShape } from '../../scene/entities/collisionShapes';
import { entitiesWith, type Scene } from '../../scene/level/scene';
import { collisionMeshesOf } from '../baked/collisionSections';
import type { Section } from '../baked/section';
import { extentIn, transformIn, type Axes } from '../exporting/axes';
import { SHAPES } from './columns';
import { SectionBuilder } from './sectionBuilder';

interface PlacedShape {
  readonly kind: string;
  readonly shape: CollisionShape;
  readonly entity?: string;
}

const triggersOf = (scene: Scene): PlacedShape[] =>
  entitiesWith(scene, trigger.type).flatMap(({ id, archetype, world }) =>
    archetype.ofType(trigger).map(({ fields, transform }) => ({
      kind: 'trigger',
      shape: collisionShapeOf(fields, compose(world, transform)),
      entity: id,
    })),
  );

/** All that collides or senses but the ground, or else what some `chosen` entities have. Its meshes are in other sections. */
export function shapeSection(
  scene: Scene,
  models: CollisionModels,
  axes: Axes,
  chosen?: Scene['entities'],
): Section {
  const entities = chosen ?? scene.entities;
  const obstacles = chosen ? entityObstacles(scene, models, chosen) : builtObstacles(scene, models);
  const shapes = new SectionBuilder('shapes', SHAPES);
  const entityRows = new Map<string | undefined, number>(
    entities.sorted().map(([id], row) => [id, row]),
  );
  const meshRows = new Map(collisionMeshesOf(models).map((mesh, row) => [mesh, row]));
  let solids = 0;
  for (const { kind, shape, entity } of [...obstacles, ...triggersOf({ ...scene, entities })]) {
    const solid = kind === 'solid' ? solids++ : -1;
    // A solid's vertices are relative to its entity.
    const placed =
      solid >= 0 && 'mesh' in shape
        ? scene.entities.get(entity!)!.world
        : { ...IDENTITY, ...shape };
    const { position, quaternion, scale } = transformIn(axes, placed);
    const { unitsPerMetre } = axes;
    shapes.add({
      role: kind,
      entityRow: entityRows.get(entity) ?? -1,
      moves: movesInPlay(scene, entity),
      type: shape.type,
      halfExtents:
        shape.type === 'box' ? extentIn(axes, shape.halfExtents, unitsPerMetre) : [0, 0, 0],
      radius: 'radius' in shape ? shape.radius * unitsPerMetre : 0,
      halfHeight: 'halfHeight' in shape ? shape.halfHeight * unitsPerMetre : 0,
      mesh: ('mesh' in shape ? meshRows.get(shape.mesh) : undefined) ?? -1,
      solid,
      position,
      quaternion,
      scale,
    });
  }
  return shapes.build();
}
