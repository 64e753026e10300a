import { Type } from '@sinclair/typebox';
import { Vector3 } from '../../config/fields';
import { Choice } from '../../../records/schema';
import { defineComponent } from '../componentType';

const PRIMITIVE_SHAPES = ['box', 'sphere', 'capsule', 'cylinder'] as const;

/** A shape centred on its component's position. */
export const shapeFields = {
  shape: Choice(PRIMITIVE_SHAPES, {
    description: 'The kind of shape.',
    default: 'box',
  }),
  size: Vector3({ description: 'The full size of a box.', default: [1, 1, 1], unit: 'm' }),
  radius: Type.Number({
    description: 'Of a sphere, capsule or cylinder.',
    minimum: 0,
    default: 0.5,
    unit: 'm',
  }),
  height: Type.Number({
    description: 'The full height of a capsule or cylinder.',
    minimum: 0,
    default: 2,
    unit: 'm',
  }),
};

export const collider = defineComponent({
  type: 'collider',
  description: 'A solid shape that blocks the player and other bodies.',
  icon: 'primitive-square',
  fields: {
    ...shapeFields,
    shape: Choice([...PRIMITIVE_SHAPES, 'mesh', 'convex'], {
      description:
        'The kind of shape. "mesh" is the triangles of the entity\'s look, and "convex" the hull around them.',
      default: 'box',
    }),
  },
});
