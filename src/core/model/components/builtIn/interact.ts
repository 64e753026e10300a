import { Type } from '@sinclair/typebox';
import { defineComponent } from '../componentType';

export const interact = defineComponent({
  type: 'interact',
  description: 'Shows a prompt to a player who is near, and sends On Interact when it is used.',
  icon: 'inspect',
  fields: {
    prompt: Type.String({ description: 'What the player is offered.', default: 'Use' }),
    range: Type.Number({
      description: 'How near the player must be.',
      minimum: 0,
      default: 2,
      unit: 'm',
    }),
    enabled: Type.Boolean({ description: 'Whether it can be used now.', default: true }),
  },
});
