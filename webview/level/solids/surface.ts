import { vec3 } from 'gl-matrix';
import {
  add,
  crossing,
  newVec3,
  pointOn,
  scaled,
  subtract,
  type Ray,
  type Vec3,
} from '../../../src/core/base';
import type { DrawingSurface } from '../../../src/core/edit/solids';
import { idOf, tableOf } from '../../../src/core/edit/things';
import { isCutter, solidsOf, type PlacedSolid } from '../../../src/core/scene/solids';
import type { Hit } from '../../../src/three/instances/pick';
import { stateOf } from '../editing/state';
import type { LevelEditor } from '../editor';
import type { Pointer } from '../pointer';

/** In metres: how far apart the rays are that find a face's direction, and how near two faces touch. */
const HAIR = 0.005;

function solidOf(editor: LevelEditor, { thing }: Hit): PlacedSolid | undefined {
  const solids =
    tableOf(thing) === 'entities' ? solidsOf(editor.resolved.peek()).get(idOf(thing)) : [];
  return solids?.find(({ placed }) => !isCutter(placed))?.placed;
}

const surfacesAlong = (editor: LevelEditor, ray: Ray): Hit[] =>
  editor.scene
    .pick(ray)
    .filter((hit) => stateOf(editor).viewOf(hit.thing).isSurface?.(idOf(hit.thing), hit));

/** The face under the pointer. The ground counts as level. */
export function surfaceUnder(
  editor: LevelEditor,
  { ray, ground }: Pointer,
): DrawingSurface | undefined {
  const [hit] = surfacesAlong(editor, ray);
  if (!hit || (ground && vec3.distance(ray.origin, ground) < hit.distance - HAIR))
    return ground && { point: ground, normal: [0, 1, 0], isGround: true };
  const [right, up] = (
    [
      [HAIR, 0, 0],
      [0, HAIR, 0],
    ] as Vec3[]
  ).map((offset) => {
    const origin = add(ray.origin, editor.viewport.rig.toWorld(offset));
    const beside = editor.scene.pick({ ...ray, origin }).find(({ thing }) => thing === hit.thing);
    return subtract((beside ?? hit).point, hit.point);
  });
  const normal = vec3.normalize(newVec3(), vec3.cross(newVec3(), right, up)) as Vec3;
  return {
    point: hit.point,
    normal: normal.some(Boolean) ? normal : [0, 1, 0],
    solid: solidOf(editor, hit),
  };
}

/** The solids that lie one against another behind a point on a face, and how deep each ends. */
export function layersBehind(
  editor: LevelEditor,
  point: Vec3,
  normal: Vec3,
): { solid: PlacedSolid; depth: number }[] {
  const inward = { origin: point, direction: scaled(normal, -1) };
  const hitsFrom = (depth: number): Hit[] =>
    surfacesAlong(editor, { ...inward, origin: pointOn(inward, depth) });
  const layers: { solid: PlacedSolid; depth: number }[] = [];
  const passed = new Set<string>();
  for (let depth = 0; ;) {
    const entry = hitsFrom(depth - HAIR).find(
      ({ thing, distance }) => distance < 2 * HAIR && !passed.has(thing),
    );
    const solid = entry && solidOf(editor, entry);
    const exit = solid && hitsFrom(depth + HAIR).find(({ thing }) => thing === entry.thing);
    if (!exit) return layers;
    passed.add(exit.thing);
    layers.push({ solid, depth: (depth += HAIR + exit.distance) });
  }
}

/** Seen more nearly end-on than this, a line cannot be followed with the mouse. */
const END_ON = 0.98;

/** How far along a line the pointer is. For one that is seen end-on, how far up the screen. */
export function distanceAlong(
  { viewport }: LevelEditor,
  { origin, direction }: Ray,
  ray: Ray,
): number | undefined {
  const { rig } = viewport;
  const sight = rig.pose.orthographic
    ? rig.toWorld([0, 0, -1])
    : (vec3.normalize(newVec3(), subtract(origin, rig.camera.position.toArray())) as Vec3);
  const slant = vec3.dot(sight, direction);
  const isEndOn = Math.abs(slant) > END_ON;
  const point = crossing(ray, origin, isEndOn ? sight : subtract(sight, scaled(direction, slant)));
  return point && vec3.dot(subtract(point, origin), isEndOn ? rig.toWorld([0, 1, 0]) : direction);
}
