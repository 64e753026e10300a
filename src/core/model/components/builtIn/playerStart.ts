import { Type } from '@sinclair/typebox';
import { defineComponent } from '../componentType';

export const playerStart = defineComponent({
  type: 'playerStart',
  description: 'Where the player appears, facing -Z.',
  icon: 'location',
  fields: {
    health: Type.Number({
      description: 'The health that the player starts with.',
      exclusiveMinimum: 0,
      default: 100,
      step: 1,
    }),
  },
});
