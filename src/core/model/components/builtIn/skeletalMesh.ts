import { Type } from '@sinclair/typebox';
import { defineComponent } from '../componentType';
import { meshFields } from './mesh';

export const skeletalMesh = defineComponent({
  type: 'skeletalMesh',
  description: 'Draws a model with a skeleton. In play it idles, walks and runs.',
  icon: 'person',
  fields: {
    ...meshFields,
    animation: Type.String({ description: 'The clip that it plays while it stands.', default: '' }),
  },
});
