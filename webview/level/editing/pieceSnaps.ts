import { vec3 } from 'gl-matrix';
import { Matrix4, Vector3, type Box3 } from 'three';
import { add, pointOn, scaled, subtract, type Ray, type Vec3 } from '../../../src/core/base';
import { snapToNeighbours, wallFacing, type Piece, type Snap } from '../../../src/core/edit/kits';
import type { Bounds } from '../../../src/core/edit/selection';
import {
  entityThing,
  idOf,
  tableOf,
  thingTransform,
  type Thing,
} from '../../../src/core/edit/things';
import type { Hit } from '../../../src/three/instances/pick';
import { stateOf } from './state';
import type { LevelEditor } from '../editor';
import type { Pointer } from '../pointer';
import { kitOf } from './kitState';

/** A piece is pulled from this many pixels away, but never by more than this share of its length. */
const [REACH_PIXELS, REACH_SHARE] = [18, 0.2];
/** How far apart the rays are whose hits give a wall's direction. It spans bricks and mouldings. */
const FEELER = 0.15;

export const boundsOfBox = ({ min, max }: Box3): Bounds => ({
  min: min.toArray(),
  max: max.toArray(),
});

/** The first thing along a ray that others can stand on or hang from. */
export const surfaceHit = (
  editor: LevelEditor,
  ray: Ray,
  ignored?: ReadonlySet<Thing>,
): Hit | undefined =>
  editor.scene
    .pick(ray)
    .find(
      (hit) =>
        !ignored?.has(hit.thing) &&
        stateOf(editor).viewOf(hit.thing).isSurface?.(idOf(hit.thing), hit),
    );

/** The level direction that a face looks in, unless it is nearer to a floor than to a wall. */
export function wallNormal(editor: LevelEditor, ray: Ray, hit: Hit): Vec3 | undefined {
  const { rig } = editor.viewport;
  const spanAlong = (side: Vec3): Vec3 => {
    const [a, b] = [FEELER, -FEELER].map((by) => {
      const beside = { ...ray, origin: add(ray.origin, scaled(rig.toWorld(side), by)) };
      return editor.scene.pick(beside).find(({ thing }) => thing === hit.thing)?.point ?? hit.point;
    });
    return subtract(a, b);
  };
  const normal = vec3.cross([0, 0, 0], spanAlong([1, 0, 0]), spanAlong([0, 1, 0])) as Vec3;
  return wallFacing(normal, thingTransform(editor.resolved.value.level, hit.thing).quaternion);
}

/** The corner of a thing's triangles that is nearest to a point on it. */
export function nearestVertex(
  { scene }: LevelEditor,
  { thing, point }: Omit<Hit, 'distance'>,
): Vec3 {
  const [target, vertex, matrix] = [new Vector3(...point), new Vector3(), new Matrix4()];
  let [nearest, least] = [point, Infinity];
  const cluster = tableOf(thing) === 'entities' && scene.entities.field.clusters.get(idOf(thing));
  for (const { model, matrices } of cluster ? cluster.batches : []) {
    matrix.fromArray(matrices);
    for (const { geometry } of model.parts) {
      const positions = geometry.getAttribute('position');
      for (let at = 0; at < positions.count; at++) {
        const away = vertex
          .fromBufferAttribute(positions, at)
          .applyMatrix4(matrix)
          .distanceTo(target);
        if (away < least) [nearest, least] = [vertex.toArray(), away];
      }
    }
  }
  return nearest;
}

/** What a piece can snap to. */
export function* piecesOf(editor: LevelEditor, ignored?: ReadonlySet<Thing>): Iterable<Piece> {
  const isHidden = stateOf(editor).isHidden.value;
  for (const [id, { world, appearance }] of editor.scene.entities.drawn) {
    if (appearance.isMarker || appearance.box.isEmpty() || isHidden(id)) continue;
    if (!ignored?.has(entityThing(id))) yield { box: boundsOfBox(appearance.box), world };
  }
}

/** How a piece must move to meet a neighbour, if one is near and the pointer's keys allow it. */
export function neighbourSnap(
  editor: LevelEditor,
  pointer: Pointer,
  piece: Piece,
  others: Iterable<Piece>,
): Snap | undefined {
  if (pointer.ctrl || !kitOf(editor).options.value.neighbours) return undefined;
  const { box, world } = piece;
  const beside = editor.viewport.rayAt({ ...pointer, clientX: pointer.clientX + REACH_PIXELS });
  const depth = vec3.distance(pointer.ray.origin, world.position);
  const length = Math.max(
    ...[0, 2].map((axis) => (box.max[axis] - box.min[axis]) * Math.abs(world.scale[axis])),
  );
  const reach = vec3.distance(pointOn(pointer.ray, depth), pointOn(beside, depth));
  return snapToNeighbours(piece, others, Math.min(reach, REACH_SHARE * length));
}
