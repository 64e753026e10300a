import { smoothstep } from '../../base/math/scalar';
import type { Vec3 } from '../../base/math/transform';
import { flatQuads } from '../../base/math/triangleMesh';
import type { Scene } from '../../scene/level/scene';
import { flatScenery, type FlatScenery } from '../../scene/meshes/flatScenery';
import { linearOfHex } from '../exporting/colors';
import { wallSurfaces, waterSurfaces } from '../gltf/landSurfaces';
import { ModelBuilder } from '../models/modelBuilder';
import type { Surface } from '../models/surface';

/** The mean colour of each cover in the view, and the distance over which its edge fades in. */
const COVERS: Readonly<
  Record<FlatScenery['cover'], { color: Vec3; opacity: number; fade: number }>
> = {
  swamp: { color: [0.06, 0.075, 0.035], opacity: 0.95, fade: 0.5 },
  road: { color: [0.3, 0.21, 0.11], opacity: 1, fade: 0.25 },
  water: { color: linearOfHex('#2f7fa8'), opacity: 0.75, fade: 0.25 },
};

function coverSurface({ cover, corners, insets }: FlatScenery): Surface {
  const { color, opacity, fade } = COVERS[cover];
  return {
    ...flatQuads(corners),
    colors: new Float32Array(insets.flatMap((inset) => [1, 1, 1, smoothstep(0, fade, inset)])),
    material: new ModelBuilder().material(cover, color, opacity).setAlphaMode('BLEND'),
  };
}

/** All that is drawn in world space but the ground, each with its `role` in `meshInstances`. */
export function scenerySurfaces(scene: Scene): [role: string, surface: Surface][] {
  const as = (role: string, surfaces: readonly Surface[]): [string, Surface][] =>
    surfaces.filter(({ positions }) => positions.length > 0).map((surface) => [role, surface]);
  const flat = scene.graphs.flatMap((graph) => flatScenery(scene.level, graph) ?? []);
  const blades = new ModelBuilder().material('reeds');
  return [
    ...as('wall', wallSurfaces(scene)),
    ...flat.flatMap((each) => as(each.cover, [coverSurface(each)])),
    ...as(
      'reeds',
      flat.flatMap(({ reeds }) => (reeds ? { ...reeds, material: blades } : [])),
    ),
    ...as('water', waterSurfaces(scene.level)),
  ];
}
