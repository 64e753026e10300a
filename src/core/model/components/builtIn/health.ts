import { Type } from '@sinclair/typebox';
import { defineComponent } from '../componentType';

export const health = defineComponent({
  type: 'health',
  description: 'Lets its entity be hurt. At zero, On Death fires.',
  icon: 'heart',
  fields: {
    max: Type.Number({
      description: 'The health that it starts with.',
      exclusiveMinimum: 0,
      default: 100,
      step: 1,
    }),
    team: Type.String({ description: 'Damage spares those of its own team.', default: '' }),
  },
  state: { current: Type.Number({ description: 'The health that is left.', default: 0 }) },
  functions: ['kill', 'restore'],
});
