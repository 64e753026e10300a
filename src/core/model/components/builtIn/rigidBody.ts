import { Type } from '@sinclair/typebox';
import { defineComponent } from '../componentType';

export const rigidBody = defineComponent({
  type: 'rigidBody',
  description: 'Lets an entity with colliders fall and be pushed.',
  icon: 'magnet',
  fields: {
    mass: Type.Number({
      description: 'How heavy it is.',
      exclusiveMinimum: 0,
      default: 10,
      unit: 'kg',
    }),
    friction: Type.Number({ description: '0 slides like ice.', minimum: 0, default: 0.6 }),
    bounce: Type.Number({
      description: 'The share of speed kept after a hit.',
      minimum: 0,
      maximum: 1,
      default: 0,
      widget: 'slider',
    }),
  },
});
