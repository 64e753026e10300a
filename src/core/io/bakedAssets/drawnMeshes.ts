import { IDENTITY, type Transform } from '../../base/math/transform';
import { findDefinition } from '../../model/catalog/catalog';
import { spawnable } from '../../scene/collision/colliderShapes';
import { lookKey } from '../../scene/collision/collisionModels';
import { countDoodads } from '../../scene/doodads/doodads';
import type { Look } from '../../scene/entities/visuals';
import type { Section } from '../baked/section';
import { transformIn, type Axes } from '../exporting/axes';
import type { Sources } from '../exporting/sources';
import { solidSurfaces } from '../gltf/solidSurfaces';
import { LookSurfaces } from '../models/lookSurfaces';
import type { ModelContext } from '../models/readModel';
import { MESH_INSTANCES } from './columns';
import type { MeshTable } from './meshTable';
import { scenerySurfaces } from './scenerySurfaces';
import { SectionBuilder } from './sectionBuilder';

/** Adds to `meshes` all that the Scene draws but the ground, and all that a script could spawn. */
export async function addDrawnMeshes(
  meshes: MeshTable,
  { scene, catalog, uses }: Sources,
  axes: Axes,
  context: ModelContext,
): Promise<Section> {
  const looks = new LookSurfaces(context, catalog, 'A stand-in is baked.');
  const rows = new Map<string, number>();
  const meshOf = async (look: Look): Promise<number> => {
    const [{ source, name }, key] = [look, lookKey(look)];
    if (rows.has(key)) return rows.get(key)!;
    const isDefined = source === 'doodad' || source === 'object';
    const definition = isDefined ? findDefinition(catalog, source, name) : undefined;
    rows.set(key, await meshes.add(await looks.of(look), key, definition?.drawDistance));
    return rows.get(key)!;
  };
  const instances = new SectionBuilder('meshInstances', MESH_INSTANCES);
  const place = (role: string, mesh: number, entityRow = -1, at: Transform = IDENTITY): void => {
    const { position, quaternion, scale } = transformIn(axes, at);
    instances.add({ mesh, entityRow, role, position, quaternion, scale });
  };

  for (const name of [...uses.doodad, ...countDoodads(scene.level).keys()])
    await meshOf({ source: 'doodad', name });
  for (const archetype of spawnable(catalog))
    for (const visual of archetype.visuals('game')) await meshOf(visual);
  for (const [row, [id, { archetype }]] of scene.entities.sorted().entries()) {
    for (const visual of archetype.visuals('game'))
      place('look', await meshOf(visual), row, visual.transform);
    const solids = await solidSurfaces(looks, scene, id);
    if (solids.length > 0) place('solid', await meshes.add(solids), row);
  }
  for (const [role, surface] of scenerySurfaces(scene)) place(role, await meshes.add([surface]));
  return instances.build();
}
