import { quat, vec3 } from 'gl-matrix';
import { RADIANS } from '../../base/math/scalar';
import {
  compose,
  newQuat,
  newVec3,
  scaled,
  type Quat,
  type Transform,
  type Vec3,
} from '../../base/math/transform';
import { fromAxes, presets, transformIn } from '../exporting/axes';

const FROM_UNREAL = fromAxes(presets.unreal);
/** Exports hold single-precision matrices, whose axes are not quite square. */
const SHEAR_TOLERANCE = 1e-3;
const UNIT_AXES: readonly Vec3[] = [
  [1, 0, 0],
  [0, 1, 0],
  [0, 0, 1],
];

/** From Unreal's location, its pitch, yaw and roll, and its scale. */
export function transformOfRotator(position: Vec3, rotator: Vec3, scale: Vec3): Transform {
  const [pitch, yaw, roll] = scaled(rotator, RADIANS);
  const quaternion = newQuat();
  quat.rotateZ(quaternion, quaternion, yaw);
  quat.rotateY(quaternion, quaternion, -pitch);
  quat.rotateX(quaternion, quaternion, -roll);
  return transformIn(FROM_UNREAL, { position, quaternion, scale });
}

const cross = (a: Vec3, b: Vec3): Vec3 =>
  vec3.normalize(newVec3(), vec3.cross(newVec3(), a, b)) as Vec3;

/** An axis that is scaled to nothing has no direction, so it gets one square to the others. */
function completed(axes: (Vec3 | undefined)[]): Vec3[] {
  const first = axes.findIndex(Boolean);
  if (first < 0) return [...UNIT_AXES];
  const [second, third] = [(first + 1) % 3, (first + 2) % 3];
  const known = axes[first]!;
  const helper = UNIT_AXES[Math.abs(known[third]) < 0.9 ? third : first];
  axes[second] ??= cross(axes[third] ?? helper, known);
  axes[third] ??= cross(known, axes[second]);
  return axes as Vec3[];
}

const rowsOf = (matrix: readonly number[]): Vec3[] =>
  [0, 4, 8].map((start) => matrix.slice(start, start + 3) as Vec3);

/** From Unreal's 16 numbers: three rows of scaled axes, and the translation. */
export function transformOfMatrix(matrix: readonly number[]): Transform {
  const rows = rowsOf(matrix);
  const scale = rows.map((row) => vec3.length(row)) as Vec3;
  const axes = completed(
    rows.map((row, i) => (scale[i] > 1e-12 ? scaled(row, 1 / scale[i]) : undefined)),
  );
  if (vec3.dot(cross(axes[0], axes[1]), axes[2]) < 0) {
    // Any axis could hold the mirror. The most reversed one leaves the smallest turn.
    const mirrored = [1, 2].reduce(
      (best, i) => (axes[i][i] < axes[best][best] - 1e-6 ? i : best),
      0,
    );
    scale[mirrored] *= -1;
    axes[mirrored] = scaled(axes[mirrored], -1);
  }
  const quaternion = quat.normalize(newQuat(), quat.fromMat3(newQuat(), axes.flat())) as Quat;
  return transformIn(FROM_UNREAL, { position: matrix.slice(12, 15) as Vec3, quaternion, scale });
}

export function isSheared(matrix: readonly number[]): boolean {
  const rows = rowsOf(matrix);
  return rows.some((row, i) => {
    const next = rows[(i + 1) % 3];
    return Math.abs(vec3.dot(row, next)) > SHEAR_TOLERANCE * vec3.length(row) * vec3.length(next);
  });
}

/** As Unreal attaches things: like `compose`, but a mirrored parent also mirrors the child's turn. */
export function attached(parent: Transform, child: Transform): Transform {
  const [x, y, z] = parent.scale.map((factor) => (factor < 0 ? -1 : 1));
  const [qx, qy, qz, qw] = child.quaternion;
  return compose(parent, { ...child, quaternion: [qx * y * z, qy * x * z, qz * x * y, qw] });
}
