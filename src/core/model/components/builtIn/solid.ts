import { Type } from '@sinclair/typebox';
import { Choice, Color, Reference } from '../../../records/schema';
import { Vector2, Vector3 } from '../../config/fields';
import { defineComponent, type FieldsOf } from '../componentType';

export const SOLID_SHAPES = ['box', 'ramp', 'stairs', 'cylinder', 'prism'] as const;
export type SolidShape = (typeof SOLID_SHAPES)[number];

export const solid = defineComponent({
  type: 'solid',
  description:
    'A box, ramp, stairs, cylinder or prism that is drawn, collides, and can cut others.',
  icon: 'symbol-method',
  fields: {
    shape: Choice(SOLID_SHAPES, {
      description: 'The kind of shape. A ramp and stairs rise towards −Z.',
      default: 'box',
    }),
    size: Vector3({
      description: 'The full size. It is centred in x and z, and rises from y 0.',
      default: [1, 1, 1],
      unit: 'm',
    }),
    operation: Choice(['add', 'subtract'], {
      description: 'With "subtract", it cuts every solid whose entity has the same parent.',
      default: 'add',
    }),
    cutsTerrain: Type.Boolean({
      description: 'Whether it opens the ground where it passes through it.',
      default: false,
    }),
    color: Color({
      description: 'Of the metre grid, which a texture replaces.',
      default: '#b9b4a8',
    }),
    texture: Type.Optional(
      Reference('image', { description: 'An image that is repeated over it, in world space.' }),
    ),
    textureSize: Type.Number({
      description: 'How much of a face one repeat of the texture covers.',
      exclusiveMinimum: 0,
      default: 2,
      unit: 'm',
    }),
    sides: Type.Integer({ description: 'Of a cylinder.', minimum: 3, maximum: 256, default: 24 }),
    corners: Type.Array(Vector2(), {
      description: 'The outline of a prism, as x and z. It is stretched to fill the size.',
      maxItems: 1024,
      default: [
        [-0.5, 0.5],
        [0.5, 0.5],
        [0, -0.5],
      ],
    }),
  },
});

export type SolidFields = FieldsOf<typeof solid>;
