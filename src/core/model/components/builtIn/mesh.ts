import { Type } from '@sinclair/typebox';
import { Reference } from '../../../records/schema';
import { nodeChoiceFields } from '../nodeChoice';
import { defineComponent } from '../componentType';

export const meshFields = {
  model: Type.Optional(
    Reference('model', {
      description: "A model file in the project. Without one, the Object's stand-in is drawn.",
    }),
  ),
  ...nodeChoiceFields,
  asset: Type.String({
    description: "The mesh's name in another engine. It labels the stand-in.",
    default: '',
  }),
  visible: Type.Boolean({ description: 'Whether it is drawn in play.', default: true }),
};

export const mesh = defineComponent({
  type: 'mesh',
  description: 'Draws a model.',
  icon: 'package',
  fields: meshFields,
});
