import { damaged, numbersIn, rowsOf, type Baked } from '../core/io/baked';
import { fromAxes, pointsIn } from '../core/io/exporting';
import type { CollisionModels } from '../core/scene/collision';
import type { CollisionMesh } from '../core/scene/entities';

interface LookRow {
  readonly look: string;
  readonly mesh: number;
  readonly pieces: readonly number[];
  readonly hulls: readonly number[];
}

/** The collision of a baked level's looks, in Hillfort's own axes. */
export function bakedCollision({
  axes,
  sections,
}: Pick<Baked, 'axes' | 'sections'>): CollisionModels {
  const byName = new Map(sections.map((section) => [`${section.kind} ${section.name}`, section]));
  const meshes = new Map<number, CollisionMesh>();
  const meshAt = (number: number): CollisionMesh => {
    if (meshes.has(number)) return meshes.get(number)!;
    const vertices = byName.get(`collisionVertices ${number}`);
    const triangles = byName.get(`collisionTriangles ${number}`);
    if (!vertices || !triangles) throw damaged('a collision mesh is missing');
    const positions = numbersIn(vertices, 'position', 'f32', 3 * vertices.rows);
    const indices = numbersIn(triangles, 'vertices', 'u32', 3 * triangles.rows);
    if (indices.some((vertex) => vertex >= vertices.rows))
      throw damaged('a triangle refers to a vertex that is not there');
    const mesh = { positions: pointsIn(fromAxes(axes), positions), indices };
    meshes.set(number, mesh);
    return mesh;
  };
  return new Map(
    rowsOf<LookRow>(sections.find(({ kind }) => kind === 'collisionLooks')).map(
      ({ look, mesh, pieces, hulls }) => [
        look,
        {
          mesh: mesh < 0 ? undefined : meshAt(mesh),
          pieces: pieces.map(meshAt),
          hulls: hulls.map(meshAt),
        },
      ],
    ),
  );
}
