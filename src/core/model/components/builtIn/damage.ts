import { Type } from '@sinclair/typebox';
import { defineComponent } from '../componentType';

export const damage = defineComponent({
  type: 'damage',
  description: 'Hurts whatever has health and is in range.',
  icon: 'flame',
  fields: {
    range: Type.Number({ description: 'How far it reaches.', minimum: 0, default: 5, unit: 'm' }),
    rate: Type.Number({
      description: 'The health that it takes each second.',
      minimum: 0,
      default: 10,
      step: 1,
    }),
    team: Type.String({ description: 'Those whose health has this team are spared.', default: '' }),
    needsSight: Type.Boolean({
      description: 'Whether walls, solids and the ground shield from it.',
      default: false,
      sparse: true,
    }),
  },
});
