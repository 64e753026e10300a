import { compose, type Transform } from '../../base/math/transform';
import { memoized } from '../../base/memo';
import type { Catalog } from '../../model/catalog/catalog';
import { collider } from '../../model/components/builtIn/collider';
import { rigidBody } from '../../model/components/builtIn/rigidBody';
import { archetypeOf, type Archetype } from '../entities/archetype';
import {
  collisionShapeOf,
  isPrimitive,
  meshShape,
  type ColliderFields,
  type CollisionShape,
} from '../entities/collisionShapes';
import type { Look, Visual } from '../entities/visuals';
import { entitiesWith, type Scene } from '../level/scene';
import { lookKey, type CollisionModels } from './collisionModels';

/** What a `mesh` or `convex` collider is taken from: what the game draws, else what the editor does. */
export const collidingVisuals = memoized((archetype: Archetype): readonly Visual[] => {
  for (const shownIn of ['game', 'editor', 'collision'] as const) {
    const visuals = archetype.visuals(shownIn);
    if (visuals.length > 0) return visuals;
  }
  return [];
});

/** A mesh has no inside, and so no mass. A rigid body gets the hull instead. */
export const collidesAsHull = (archetype: Archetype, { shape }: ColliderFields): boolean =>
  shape === 'convex' || archetype.components.some(({ type }) => type === rigidBody.type);

/** The shapes of a collider that stands at `transform`. A look that is not in `models` gives none. */
export function colliderShapes(
  archetype: Archetype,
  fields: ColliderFields,
  transform: Transform,
  models: CollisionModels,
): CollisionShape[] {
  if (isPrimitive(fields)) return [collisionShapeOf(fields, transform)];
  const isHull = collidesAsHull(archetype, fields);
  const shapes: CollisionShape[] = [];
  for (const visual of collidingVisuals(archetype)) {
    const model = models.get(lookKey(visual));
    if (!model) continue;
    const placed = compose(transform, visual.transform);
    if (model.mesh && !isHull) shapes.push(meshShape(model.mesh, placed));
    for (const hull of isHull ? model.hulls : model.pieces)
      shapes.push(meshShape(hull, placed, 'convex'));
  }
  return shapes;
}

const looksOf = (archetype: Archetype): readonly Look[] =>
  archetype.ofType(collider).every(({ fields }) => isPrimitive(fields))
    ? []
    : collidingVisuals(archetype);

/** The Objects, and the entities of prefabs, that a script could bring in. */
export const spawnable = (catalog: Catalog): Archetype[] =>
  [
    ...catalog.definitions.flatMap(({ kind, name }) => (kind === 'object' ? { object: name } : [])),
    ...catalog.prefabs.flatMap(({ entities }) => Object.values(entities)),
  ].map((entity) => archetypeOf(catalog, entity));

/** The looks that colliders are taken from, each once. With `spawns`, also those of all that could be spawned. */
export function collidingLooks(scene: Scene, spawns = false): Look[] {
  const archetypes = new Set([
    ...entitiesWith(scene, collider.type).map(({ archetype }) => archetype),
    ...(spawns ? spawnable(scene.catalog) : []),
  ]);
  const looks = [...archetypes].flatMap(looksOf);
  return [...new Map(looks.map((look) => [lookKey(look), look])).values()];
}
