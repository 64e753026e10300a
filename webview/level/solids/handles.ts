import { crossing, newVec3, rotated, transformPoint, type Vec3 } from '../../../src/core/base';
import { snapped } from '../../../src/core/edit/selection';
import {
  centreOfFace,
  FACES,
  localPoint,
  outlineOfPrism,
  reshape,
  withCornerMoved,
  withFaceMoved,
  type Face,
  type Reshaping,
} from '../../../src/core/edit/solids';
import { draftGesture, type Gesture } from '../../../src/core/edit/tools';
import type { PlacedSolid } from '../../../src/core/scene/solids';
import type { LevelEditor } from '../editor';
import type { Pointer } from '../pointer';
import { distanceAlong } from './surface';

/** A point of a solid that can be dragged: the middle of a face, a prism's corner, or where a new corner goes. */
export type Handle = { readonly solid: PlacedSolid; readonly point: Vec3 } & (
  { readonly face: Face } | { readonly index: number; readonly isNew: boolean }
);

export function handlesOf(solid: PlacedSolid): Handle[] {
  const { fields, world } = solid;
  const faces = FACES.map((face) => ({
    solid,
    face,
    point: transformPoint(world, centreOfFace(fields.size, face)),
  }));
  const outline = fields.shape === 'prism' && !solid.problem ? outlineOfPrism(fields) : [];
  const onTop = (x: number, z: number): Vec3 => transformPoint(world, [x, fields.size[1], z]);
  const corners = outline.flatMap(([x, z], index) => {
    const [lastX, lastZ] = outline.at(index - 1)!;
    return [
      { solid, index, isNew: false, point: onTop(x, z) },
      { solid, index, isNew: true, point: onTop((x + lastX) / 2, (z + lastZ) / 2) },
    ];
  });
  return [...faces, ...corners];
}

export function dragHandle(
  editor: LevelEditor,
  handle: Handle,
  start: Pointer,
  stepFor: (pointer: Pointer) => number,
): Gesture<Pointer> {
  const { solid, point } = handle;
  const { world } = solid;
  const [scene, context] = [editor.resolved.peek(), editor.toolContext()];

  function reshapingAt(pointer: Pointer): Reshaping | undefined {
    if ('index' in handle) {
      const on = crossing(pointer.ray, point, rotated([0, 1, 0], world.quaternion));
      return on && withCornerMoved(solid, handle, localPoint(world, on), stepFor(pointer));
    }
    const { axis, sign } = handle.face;
    const outward = rotated(
      newVec3().with(axis, sign * Math.sign(world.scale[axis])) as Vec3,
      world.quaternion,
    );
    const [from, to] = [start, pointer].map(({ ray }) =>
      distanceAlong(editor, { origin: point, direction: outward }, ray),
    );
    if (from === undefined || to === undefined) return undefined;
    return withFaceMoved(solid, handle.face, snapped(to - from, stepFor(pointer)));
  }

  return draftGesture(
    context,
    `Resize ${scene.entities.get(solid.entity)!.name}`,
    (draft, pointer: Pointer) => {
      const reshaping = reshapingAt(pointer);
      return reshaping ? reshape(context.level, scene, solid, reshaping) : draft;
    },
  );
}
