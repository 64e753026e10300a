import { Type, type TString, type TUnsafe } from '@sinclair/typebox';
import type { Vec3 } from '../../base/math/transform';
import { Reference, type Annotations } from '../../records/schema';

const numbers = (length: number): object => ({
  type: 'array',
  items: { type: 'number' },
  minItems: length,
  maxItems: length,
});

export const Vector3 = (options: Annotations = {}): TUnsafe<Vec3> =>
  Type.Unsafe<Vec3>({ ...numbers(3), ...options });

/** A point or size on the map: x and z. */
export const Vector2 = (options: Annotations = {}): TUnsafe<[number, number]> =>
  Type.Unsafe<[number, number]>({ ...numbers(2), ...options });

export const placedFields = {
  position: Vector3({ description: 'In metres. Y is up.', default: [0, 0, 0], unit: 'm' }),
  rotation: Vector3({
    description: 'Euler angles in degrees, in YXZ order.',
    default: [0, 0, 0],
    unit: '°',
    step: 1,
  }),
  scale: Vector3({ description: 'A factor per axis.', default: [1, 1, 1], step: 0.01 }),
};

export const editorLayerField: TString = Reference('editorLayers', {
  description: 'The layer with which it is hidden and locked in the editor.',
});
