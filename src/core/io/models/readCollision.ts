// This file brings in the whole glTF library, so hosts load it on first use.
import { MAX_COLLISION_TRIANGLES } from '../../base/limits';
import { matrixOf, transformOf } from '../../base/math/transform';
import type { Catalog } from '../../model/catalog/catalog';
import type { Part } from '../../model/catalog/definition';
import type { CollisionModel } from '../../scene/collision/collisionModels';
import { nodeChoiceOf } from '../../model/components/nodeChoice';
import type { CollisionMesh } from '../../scene/entities/collisionShapes';
import type { Look } from '../../scene/entities/visuals';
import { convexHull, welded } from './collisionMeshes';
import { partsOfLook } from './lookSurfaces';
import { describeModelError, isImage } from './modelFiles';
import { readModel, type ModelContext } from './readModel';
import { collisionPose, type CollisionPose } from './restPose';
import { cutOutGeometry, shapeTriangles, STAND_IN } from './shapes';
import { flatGeometry, transformed, trianglesOf, vertexCount, type Geometry } from './surface';

async function poseOfPart(context: ModelContext, part: Part): Promise<CollisionPose> {
  if (part.type === 'image') return { meshes: [cutOutGeometry(part)], convex: [] };
  if (part.type !== 'model') return { meshes: [flatGeometry(shapeTriangles(part))], convex: [] };
  // Textures do not collide, so they are not read, and a change to one makes no baked file stale.
  const read = async (path: string): Promise<Uint8Array | undefined> =>
    isImage(path) && path !== part.src ? undefined : context.files.read(path);
  const quiet = { ...context, files: { ...context.files, read }, skipsPixelScan: true, warn() {} };
  return collisionPose(await readModel(quiet, part.src, [], nodeChoiceOf(part)));
}

async function placedPose(context: ModelContext, part: Part): Promise<CollisionPose> {
  try {
    const { meshes, convex } = await poseOfPart(context, part);
    const place = (geometries: readonly Geometry[]): Geometry[] =>
      geometries
        .filter((geometry) => vertexCount(geometry) > 0)
        .map(({ positions, indices }) =>
          transformed({ positions, indices }, matrixOf(transformOf(part))),
        );
    return { meshes: place(meshes), convex: place(convex) };
  } catch (error) {
    if (!('src' in part)) throw error;
    context.warn(`${describeModelError(part.src, error)} Its stand-in collides instead.`);
    return placedPose(context, STAND_IN);
  }
}

/** Builds the collision of a look. What cannot be read collides as the stand-in that is drawn for it. */
export async function readCollision(
  context: ModelContext,
  catalog: Catalog,
  look: Look,
): Promise<CollisionModel> {
  const parts = partsOfLook(catalog, look);
  const poses = await Promise.all(
    (parts.length > 0 ? parts : [STAND_IN]).map((part) => placedPose(context, part)),
  );
  const pieces = poses.flatMap(({ convex }) => convex.map(convexHull));
  const all = trianglesOf(poses.flatMap(({ meshes }) => meshes));
  const triangles = all.indices.length / 3;
  if (triangles === 0) return { pieces, hulls: pieces };
  if (triangles > MAX_COLLISION_TRIANGLES) {
    const hulls = [...pieces, convexHull(all)];
    return { pieces: hulls, hulls, excessTriangles: triangles };
  }
  const mesh = welded(all);
  let hulls: CollisionMesh[] | undefined;
  return {
    ...(mesh.indices.length > 0 && { mesh }),
    pieces,
    // A hull costs more than all the rest, and most looks never need theirs.
    get hulls() {
      return (hulls ??= [...pieces, convexHull(mesh.indices.length > 0 ? mesh : all)]);
    },
  };
}
