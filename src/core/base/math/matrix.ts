import { quat, vec3, type mat3 } from 'gl-matrix';
import { newQuat, newVec3, scaled, type Quat, type Transform, type Vec3 } from './transform';

/** Loose enough for a rotation that was typed to three decimals. */
const SQUARE_ENOUGH = 2e-3;

const unit = (vector: Vec3): Vec3 => vec3.normalize(newVec3(), vector) as Vec3;
const cross = (a: Vec3, b: Vec3): Vec3 => vec3.cross(newVec3(), a, b) as Vec3;

/**
 * The transform nearest to a column-major matrix, and whether that has shear, which it loses.
 * `undefined` if the matrix flattens space. A mirror keeps the negative axes of `signs` if it can.
 */
export function decompose(
  matrix: readonly number[],
  signs: Vec3 = [1, 1, 1],
): { transform: Transform; sheared: boolean } | undefined {
  const [x, y, z, position] = [0, 4, 8, 12].map((at) => matrix.slice(at, at + 3) as Vec3);
  const volume = vec3.dot(cross(unit(x), unit(y)), unit(z));
  if (Math.abs(volume) < 1e-6) return undefined;
  const scale = [x, y, z].map((axis, i) => vec3.length(axis) * (signs[i] < 0 ? -1 : 1)) as Vec3;
  if (scale[0] * scale[1] * scale[2] * volume < 0) {
    const flipped = Math.max(
      0,
      scale.findIndex((factor) => factor < 0),
    );
    scale[flipped] *= -1;
  }
  const [right, up, back] = [x, y, z].map((axis, i) => scaled(axis, 1 / scale[i]));
  const squareBack = unit(cross(right, up));
  const rotation = [...right, ...cross(squareBack, right), ...squareBack] as unknown as mat3;
  const skews = [vec3.dot(right, up), vec3.dot(up, back), vec3.dot(back, right)];
  return {
    transform: {
      position,
      quaternion: quat.normalize(newQuat(), quat.fromMat3(newQuat(), rotation)) as Quat,
      scale,
    },
    sheared: skews.some((skew) => Math.abs(skew) > SQUARE_ENOUGH),
  };
}
