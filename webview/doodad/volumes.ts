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
import { COLLIDER_COLOR, TRIGGER_COLOR } from '../../src/core/scene/entities';

const lines = (color: string): LineBasicMaterial =>
  new LineBasicMaterial({ color, depthTest: false, transparent: true });
const [SOLID, TRIGGER] = [lines(COLLIDER_COLOR), lines(TRIGGER_COLOR)];

function geometryOf({ shape, size, radius, height }: Volume): BufferGeometry {
  if (shape === 'sphere') return new SphereGeometry(radius, 12, 8);
  if (shape === 'capsule')
    return new CapsuleGeometry(radius, Math.max(0, height - 2 * radius), 3, 10);
  return shape === 'cylinder'
    ? new CylinderGeometry(radius, radius, height, 12)
    : new BoxGeometry(...size);
}

export const outlineOfVolume = (volume: Volume): LineSegments =>
  new LineSegments(
    new EdgesGeometry(geometryOf(volume)).applyMatrix4(
      new Matrix4().fromArray(matrixOf(volume.transform)),
    ),
    volume.isTrigger ? TRIGGER : SOLID,
  );
