import type {
  Camera,
  Frustum,
  InstancedBufferGeometry,
  InstancedMesh,
  Layers,
  Mesh,
  Object3D,
} from 'three';
import { Casters } from './shadowCasters';

export interface Cost {
  calls: number;
  triangles: number;
}

/** One drawing of the scene: into the picture, or into a shadow map. */
export interface ScenePass {
  readonly camera: Camera;
  readonly frustum: Frustum;
  readonly layers: Layers;
}

/** What a pass would draw of a mesh: all of its runs up to the last one that the pass sees. */
interface Request {
  readonly casters: Casters;
  readonly camera: Camera;
  readonly runs: number;
}

/** Each try draws shadows this much less far. */
const SHRINK = 0.85;

function trianglesIn(mesh: Mesh): number {
  const { geometry } = mesh;
  const corners = (geometry.index ?? geometry.getAttribute('position'))?.count ?? 0;
  const copies =
    (geometry as InstancedBufferGeometry).instanceCount ?? (mesh as InstancedMesh).count ?? 1;
  return (Math.min(corners, geometry.drawRange.count) / 3) * copies;
}

function countWithin({ casters, runs }: Request, reach: number): number {
  let count = 0;
  for (let at = 0; at < runs && casters.runs[at].away <= reach; at++)
    count += casters.runs[at].count;
  return count;
}

/**
 * Gives shadow maps what the picture itself leaves of a budget. If that is too little, the farthest
 * things cast no shadow.
 */
export function shareOutShadows(
  scene: Object3D,
  picture: ScenePass,
  shadowMaps: readonly ScenePass[],
  budget: Readonly<Cost>,
): void {
  const left = { ...budget };
  const requests: Request[] = [];
  let reach = 0;
  scene.traverseVisible((object) => {
    const mesh = object as Mesh;
    if (!mesh.geometry) return;
    const casters = Casters.of(mesh);
    for (const pass of mesh.castShadow ? [picture, ...shadowMaps] : [picture]) {
      const { camera, frustum, layers } = pass;
      if (!mesh.layers.test(layers)) continue;
      if (casters && pass !== picture) {
        const last = casters.runs.findLastIndex(({ sphere }) => frustum.intersectsSphere(sphere));
        requests.push({ casters, camera, runs: last + 1 });
        reach = Math.max(reach, casters.runs[last]?.away ?? 0);
      } else if (!mesh.frustumCulled || mesh.intersectsFrustum(frustum)) {
        left.calls--;
        left.triangles -= trianglesIn(mesh);
      }
    }
  });
  const fits = (): boolean => {
    let { calls, triangles } = left;
    for (const request of requests) {
      const count = countWithin(request, reach);
      calls -= Math.sign(count);
      triangles -= count * request.casters.trianglesEach;
    }
    return calls >= 0 && triangles >= 0;
  };
  while (reach > -Infinity && !fits()) reach = reach > 1 ? reach * SHRINK : -Infinity;
  for (const request of requests)
    request.casters.allowed.set(request.camera, countWithin(request, reach));
}
