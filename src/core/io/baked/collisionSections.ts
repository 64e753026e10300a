import { compose } from '../../base/math/transform';
import { compareText } from '../../base/text';
import { collider } from '../../model/components/builtIn/collider';
import { colliderShapes } from '../../scene/collision/colliderShapes';
import type { CollisionModel, CollisionModels } from '../../scene/collision/collisionModels';
import type { CollisionMesh } from '../../scene/entities/collisionShapes';
import { entitiesWith, type Scene } from '../../scene/level/scene';
import { pointsIn, type Axes } from '../exporting/axes';
import { jsons, numbers, section, texts, transformColumns, type Section } from './section';

const sortedLooks = (models: CollisionModels): [string, CollisionModel][] =>
  [...models].sort(([a], [b]) => compareText(a, b));

/** Each once. A mesh's number in the file is its place here. */
export const collisionMeshesOf = (models: CollisionModels): CollisionMesh[] => [
  ...new Set(
    sortedLooks(models).flatMap(([, { mesh, pieces, hulls }]) =>
      [mesh ?? [], pieces, hulls].flat(),
    ),
  ),
];

/** Where each mesh of a `mesh` or `convex` collider stands. */
export function meshColliderSection(scene: Scene, models: CollisionModels, axes: Axes): Section {
  const rows = new Map(collisionMeshesOf(models).map((mesh, row) => [mesh, row]));
  const placed = entitiesWith(scene, collider.type).flatMap(({ id, archetype, world }) =>
    archetype
      .ofType(collider)
      .flatMap(({ fields, transform }) =>
        colliderShapes(archetype, fields, compose(world, transform), models),
      )
      .flatMap((shape) => ('mesh' in shape ? { ...shape, id } : [])),
  );
  return section('meshColliders', '', {
    entity: texts(placed.map(({ id }) => id)),
    mesh: numbers(
      'u32',
      placed.map(({ mesh }) => rows.get(mesh)!),
    ),
    convex: numbers(
      'u8',
      placed.map(({ type }) => Number(type === 'convex')),
    ),
    ...transformColumns(axes, placed),
  });
}

/** The collision that is taken from looks, with each mesh once. A level without any has no sections. */
export function collisionSections(scene: Scene, models: CollisionModels, axes: Axes): Section[] {
  if (models.size === 0) return [];
  const [looks, meshes] = [sortedLooks(models), collisionMeshesOf(models)];
  const rowsOf = (some: readonly CollisionMesh[]): number[] =>
    some.map((mesh) => meshes.indexOf(mesh));
  return [
    section('collisionLooks', '', {
      look: texts(looks.map(([key]) => key)),
      mesh: numbers(
        'i32',
        looks.map(([, { mesh }]) => (mesh ? meshes.indexOf(mesh) : -1)),
      ),
      pieces: jsons(looks.map(([, { pieces }]) => rowsOf(pieces))),
      hulls: jsons(looks.map(([, { hulls }]) => rowsOf(hulls))),
    }),
    ...meshes.flatMap(({ positions, indices }, number) => [
      section('collisionVertices', `${number}`, {
        position: numbers('f32', pointsIn(axes, positions), 3),
      }),
      section('collisionTriangles', `${number}`, { vertices: numbers('u32', indices, 3) }),
    ]),
    meshColliderSection(scene, models, axes),
  ];
}
