import { gridOf } from '../../model/heightfield/grid';
import { lookKey } from '../../scene/collision/collisionModels';
import type { Look } from '../../scene/entities/visuals';
import { holesOf } from '../../scene/holes/holes';
import type { Scene } from '../../scene/level/scene';
import { groundTiles } from '../../scene/meshes/groundMesh';
import { loadSolids, solidsOf } from '../../scene/solids/solids';
import { readGround } from '../../scene/terrain/ground';
import { presets } from '../exporting/axes';
import { placedDoodads } from '../exporting/placedDoodads';
import { LookSurfaces } from '../models/lookSurfaces';
import type { ModelContext } from '../models/readModel';
import { vertexCount, type Geometry } from '../models/surface';
import { wallSurfaces, waterSurfaces } from './landSurfaces';

const trianglesIn = (meshes: readonly Pick<Geometry, 'positions' | 'indices'>[]): number =>
  meshes.reduce((sum, mesh) => sum + (mesh.indices?.length ?? vertexCount(mesh)) / 3, 0);

/** The triangles that the `.glb` export would draw, by what they belong to. Each instance counts. */
export async function countTriangles(
  scene: Scene,
  context: ModelContext,
): Promise<Record<'entities' | 'doodads' | 'ground' | 'water and walls', number>> {
  const { level, catalog } = scene;
  const surfaces = new LookSurfaces(context, catalog, '');
  const known = new Map<string, number>();
  async function inLook(look: Look): Promise<number> {
    const key = lookKey(look);
    if (!known.has(key)) known.set(key, trianglesIn(await surfaces.of(look)));
    return known.get(key)!;
  }

  let [entities, doodads] = [0, 0];
  await loadSolids(scene);
  const solids = solidsOf(scene);
  for (const [id, { archetype }] of scene.entities) {
    for (const look of archetype.visuals('game')) entities += await inLook(look);
    for (const { mesh } of solids.get(id) ?? []) entities += mesh.indices.length / 3;
  }
  for (const [name, { count }] of placedDoodads(scene, presets.gltf))
    doodads += count * (await inLook({ source: 'doodad', name }));
  const grid = gridOf(level);
  return {
    entities,
    doodads,
    ground: grid ? trianglesIn(groundTiles(grid, readGround(level), holesOf(scene))) : 0,
    'water and walls': trianglesIn([...waterSurfaces(level), ...wallSurfaces(scene)]),
  };
}
