import {
  BoxGeometry,
  CapsuleGeometry,
  CylinderGeometry,
  EdgesGeometry,
  LineBasicMaterial,
  LineSegments,
  Matrix4,
  SphereGeometry,
  type BufferGeometry,
} from 'three';
import type { Volume } from '../../src/core/io/project';
import { matrixOf } from '../../src/core/base';

const lines = (color: number): LineBasicMaterial =>
  new LineBasicMaterial({ color, depthTest: false, transparent: true });
const [SOLID, TRIGGER] = [lines(0x3ee07a), lines(0xffc83d)];

function geometryOf({ shape, size, radius, height }: Volume): BufferGeometry {
  if (shape === 'sphere') return new SphereGeometry(radius, 12, 8);
  if (shape === 'capsule')
    return new CapsuleGeometry(radius, Math.max(0, height - 2 * radius), 3, 10);
  return shape === 'cylinder'
    ? new CylinderGeometry(radius, radius, height, 12)
    : new BoxGeometry(...size);
}

/** The edges of a collider, in green, or of a trigger, in yellow. */
export const outlineOfVolume = (volume: Volume): LineSegments =>
  new LineSegments(
    new EdgesGeometry(geometryOf(volume)).applyMatrix4(
      new Matrix4().fromArray(matrixOf(volume.transform)),
    ),
    volume.isTrigger ? TRIGGER : SOLID,
  );
