import { Mesh, Vector3, type Camera } from 'three';
import { TransformControls } from 'three/addons/controls/TransformControls.js';

export const AXIS_COLORS = ['#f0524f', '#7fd13b', '#3d8bfd'] as const;

/** three's gizmo, without an element, so that it gets the pointer only when we pass it on. */
export function createHandles(camera: Camera): TransformControls {
  const controls = new TransformControls(camera);
  Object.assign(controls, { showXYZE: false, space: 'local' });
  controls.setColors(...AXIS_COLORS, '#ffe14d');
  // It has a second, detached handle behind each axis, which only gets in the way of a box.
  const backward: Mesh[] = [];
  controls.getHelper().traverse((part) => {
    const axis = ['X', 'Y', 'Z'].indexOf(part.name);
    if (axis < 0 || !(part instanceof Mesh)) return;
    part.geometry.computeBoundingBox();
    const centre = part.geometry.boundingBox!.getCenter(new Vector3());
    if (centre.getComponent(axis) < -0.1) backward.push(part);
  });
  for (const part of backward) part.removeFromParent();
  return controls;
}
