import { Type } from '@sinclair/typebox';
import { defineComponent } from '../componentType';

export const camera = defineComponent({
  type: 'camera',
  description: 'A point of view, looking along -Z.',
  icon: 'device-camera-video',
  fields: {
    fov: Type.Number({
      title: 'Field of view',
      description: 'From left to right.',
      minimum: 1,
      maximum: 179,
      default: 90,
      unit: '°',
      step: 1,
    }),
    near: Type.Number({
      description: 'Nothing closer is drawn.',
      exclusiveMinimum: 0,
      default: 0.1,
      unit: 'm',
    }),
    far: Type.Number({
      description: 'Nothing farther is drawn.',
      exclusiveMinimum: 0,
      default: 1000,
      unit: 'm',
    }),
  },
});
