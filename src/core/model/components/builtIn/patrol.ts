import { Type } from '@sinclair/typebox';
import { Choice, Reference } from '../../../records/schema';
import { defineComponent } from '../componentType';

export const patrol = defineComponent({
  type: 'patrol',
  description: 'Walks its entity along a patrol graph.',
  icon: 'git-commit',
  fields: {
    start: Type.Optional(
      Reference('graphNodes', { description: 'The node that it walks to first.' }),
    ),
    speed: Type.Number({ description: 'How fast it walks.', minimum: 0, default: 2, unit: 'm/s' }),
    movement: Choice(['auto', 'paths', 'straight'], {
      description:
        'Round obstacles by paths, or straight like a bird or a boat. "auto" goes straight if it starts off the navigation mesh.',
      default: 'auto',
      sparse: true,
    }),
  },
  functions: ['pause', 'resume'],
});
