import { wallKind } from '../../model/graphs/kinds';
import type { Level } from '../../model/level/level';
import type { Files } from '../../base/files';
import { gridOf } from '../../model/heightfield/grid';
import { graphFields } from '../../scene/graphs/graphs';
import { holesOf } from '../../scene/holes/holes';
import type { Scene } from '../../scene/level/scene';
import { eachGroundTile, groundNormals } from '../../scene/meshes/groundMesh';
import { wallMesh } from '../../scene/meshes/wallMesh';
import { waterMesh } from '../../scene/meshes/waterMesh';
import { readGround } from '../../scene/terrain/ground';
import { linearOfHex } from '../exporting/colors';
import { ModelBuilder } from '../models/modelBuilder';
import type { Surface } from '../models/surface';
import { groundImage } from './groundImage';

/** The ground in tiles, each made when it is asked for. */
export async function groundSurfaces(scene: Scene, files: Files): Promise<Iterable<Surface>> {
  const { level } = scene;
  const grid = gridOf(level);
  if (!grid) return [];
  const heights = readGround(level);
  const normals = groundNormals(grid, heights);
  const builder = new ModelBuilder();
  const image = builder.texture(await groundImage(level, files, normals), 'Ground');
  const material = builder.material('Ground').setBaseColorTexture(image);
  return (function* (): Generator<Surface> {
    for (const { uvs, ...tile } of eachGroundTile(grid, heights, holesOf(scene), normals))
      yield { ...tile, uvs: uvs && [uvs], material };
  })();
}

export function waterSurfaces(level: Level): Surface[] {
  const mesh = waterMesh(level);
  if (!mesh) return [];
  const material = new ModelBuilder().material('Water', linearOfHex('#2f7fa8'), 0.75);
  return [{ ...mesh, uvs: [], material: material.setRoughnessFactor(0.1).setDoubleSided(true) }];
}

/** One for each wall. */
export const wallSurfaces = ({ level, graphs }: Scene): Surface[] =>
  graphs
    .filter(({ kind }) => kind === wallKind.kind)
    .map((graph) => {
      const { color } = graphFields(level, graph, wallKind);
      const material = new ModelBuilder().material(color, linearOfHex(color));
      return { ...wallMesh(level, graph), uvs: [], material };
    });
