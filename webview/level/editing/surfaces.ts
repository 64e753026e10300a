import { vec3 } from 'gl-matrix';
import type { Support } from '../../../src/core/edit/selection';
import type { Level } from '../../../src/core/model/level';
import { familyOf, idOf, type Thing } from '../../../src/core/edit/things';
import { add, scaled, type Ray, type Vec3 } from '../../../src/core/base';
import { raycastClosedGround } from '../../../src/core/scene/holes';
import { raycastGround } from '../../../src/core/scene/terrain';
import type { Hit } from '../../../src/three/instances/pick';
import type { LevelEditor } from '../editor';
import { stateOf } from './state';

/** How far apart the rays are whose hits give a surface's slope. */
const FEELER = 0.05;
const FEELERS: readonly Vec3[] = [
  [FEELER, 4 * FEELER, 0],
  [0, 4 * FEELER, FEELER],
];

/** Finds the first surface along a ray: the ground, or an entity other than those that are moving. */
export function surfaceFinder(
  editor: LevelEditor,
  level: Level,
  moving: readonly Thing[],
): (ray: Ray) => Support | undefined {
  const [{ scene }, state] = [editor, stateOf(editor)];
  const ignored = familyOf(level, moving);
  const isSolid = (hit: Hit): boolean | undefined =>
    !ignored.has(hit.thing) && state.viewOf(hit.thing).isSurface?.(idOf(hit.thing), hit);
  const hit = (ray: Ray): Vec3 | undefined => {
    const ground = raycastClosedGround(editor.resolved.peek(), ray);
    const entity = scene.pick(ray).find(isSolid);
    const isNearer = entity && (!ground || entity.distance < vec3.distance(ray.origin, ground));
    // What is being moved may be what opens the ground, so an empty hole still counts as ground.
    return isNearer ? entity.point : (ground ?? raycastGround(level, ray));
  };
  return (ray) => {
    const point = hit(ray);
    if (!point) return undefined;
    const [east, south] = FEELERS.map(
      (offset) => hit({ origin: add(point, offset), direction: [0, -1, 0] })?.[1] ?? point[1],
    );
    const slope: Vec3 = [point[1] - east, FEELER, point[1] - south];
    const length = vec3.length(slope);
    // Much steeper than a roof, it is the edge of something.
    return { point, normal: length > 3 * FEELER ? [0, 1, 0] : scaled(slope, 1 / length) };
  };
}
