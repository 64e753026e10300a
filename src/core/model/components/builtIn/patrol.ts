import { Type } from '@sinclair/typebox';
import { Reference } from '../../../records/schema';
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
  },
  functions: ['pause', 'resume'],
});
