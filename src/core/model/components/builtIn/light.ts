import { Type } from '@sinclair/typebox';
import { Choice, Color } from '../../../records/schema';
import { defineComponent } from '../componentType';

export const light = defineComponent({
  type: 'light',
  description: 'Lights its surroundings. Spot and directional lights shine along -Z.',
  icon: 'lightbulb',
  fields: {
    kind: Choice(['point', 'spot', 'directional'], {
      description: 'The shape of the light.',
      default: 'point',
    }),
    color: Color({ description: 'The colour of the light.', default: '#ffffff' }),
    intensity: Type.Number({
      description: 'Candela, or lux for a directional light.',
      minimum: 0,
      default: 20,
    }),
    range: Type.Number({ description: 'How far it reaches.', minimum: 0, default: 15, unit: 'm' }),
    innerAngle: Type.Number({
      description: "From a spot's axis to where it starts to fade.",
      minimum: 0,
      maximum: 90,
      default: 20,
      unit: '°',
      step: 1,
    }),
    outerAngle: Type.Number({
      description: "From a spot's axis to its edge.",
      minimum: 0,
      maximum: 90,
      default: 35,
      unit: '°',
      step: 1,
    }),
  },
});
