import { matrixOf } from '../../base/math/transform';
import type { Scene } from '../../scene/level/scene';
import { faceted, meshOnEntity, worldUvs } from '../../scene/solids/solidMeshes';
import { solidsOf } from '../../scene/solids/solids';
import { linearOfHex } from '../exporting/colors';
import { ModelBuilder } from '../models/modelBuilder';
import type { Surface } from '../models/surface';
import type { LookSurfaces } from '../models/lookSurfaces';

/**
 * An entity's solids in its own axes. One without a texture keeps its shared vertices, and has no
 * normals, which glTF shades flat: so it is one closed surface in a modelling tool.
 */
export async function solidSurfaces(
  looks: LookSurfaces,
  scene: Scene,
  id: string,
): Promise<Surface[]> {
  const surfaces: Surface[] = [];
  for (const solid of solidsOf(scene).get(id) ?? []) {
    if (solid.mesh.indices.length === 0) continue;
    const mesh = meshOnEntity(scene, solid);
    const { color, texture, textureSize } = solid.placed.fields;
    const textured = texture ? await looks.materialOfImage(texture) : undefined;
    if (textured) {
      const faces = faceted(mesh);
      const uvs = worldUvs(faces, matrixOf(scene.entities.get(id)!.world), textureSize);
      surfaces.push({ ...faces, uvs: [uvs], material: textured });
    } else {
      surfaces.push({ ...mesh, material: new ModelBuilder().material(color, linearOfHex(color)) });
    }
  }
  return surfaces;
}
