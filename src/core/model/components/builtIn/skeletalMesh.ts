import { Type } from '@sinclair/typebox';
import { defineComponent } from '../componentType';
import { meshFields } from './mesh';

export const skeletalMesh = defineComponent({
  type: 'skeletalMesh',
  description: 'Draws a model with a skeleton. Hillfort shows its rest pose.',
  icon: 'person',
  fields: {
    ...meshFields,
    animation: Type.String({ description: 'The clip that the game starts with.', default: '' }),
  },
});
