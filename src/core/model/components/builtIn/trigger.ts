import { defineComponent } from '../componentType';
import { shapeFields } from './collider';

export const trigger = defineComponent({
  type: 'trigger',
  description: "A volume that tells its entity's scripts what enters and leaves it.",
  icon: 'zap',
  fields: shapeFields,
});
