import { defineComponent } from '../componentType';

export const scene = defineComponent({
  type: 'scene',
  description: 'A place on its entity, for other components to be attached to.',
  icon: 'pin',
  fields: {},
});
