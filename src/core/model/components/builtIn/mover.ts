import { Type } from '@sinclair/typebox';
import { Vector3 } from '../../config/fields';
import { defineComponent } from '../componentType';

export const mover = defineComponent({
  type: 'mover',
  description: 'Moves its entity between closed and open, as a door or a platform.',
  icon: 'move',
  fields: {
    offset: Vector3({
      description: "How far it moves when open, along the entity's axes.",
      default: [0, 3, 0],
      unit: 'm',
    }),
    turn: Vector3({
      description: 'How far it turns when open.',
      default: [0, 0, 0],
      unit: '°',
      step: 1,
    }),
    duration: Type.Number({
      description: 'The time from closed to open.',
      minimum: 0,
      default: 1.5,
      unit: 's',
    }),
    open: Type.Boolean({ description: 'Whether it is open, or on its way there.', default: false }),
    openWithin: Type.Optional(
      Type.Number({
        description: 'It opens when the player comes this near, and closes when the player leaves.',
        minimum: 0,
        unit: 'm',
        sparse: true,
      }),
    ),
    loop: Type.Boolean({
      description: 'Whether it goes back and forth by itself.',
      default: false,
    }),
  },
  functions: ['open', 'close', 'toggle'],
});
