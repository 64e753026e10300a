import { Type } from '@sinclair/typebox';
import { Reference } from '../../../records/schema';
import { Vector3 } from '../../config/fields';
import { defineComponent, type FieldsOf } from '../componentType';

export const perception = defineComponent({
  type: 'perception',
  description: 'Looks along -Z and listens. It sends On See, On Lose Sight and On Hear.',
  icon: 'eye',
  fields: {
    range: Type.Number({ description: 'How far it sees.', minimum: 0, default: 15, unit: 'm' }),
    angle: Type.Number({
      description: 'The full width of its sight cone.',
      minimum: 0,
      maximum: 360,
      default: 100,
      unit: '°',
      step: 1,
    }),
    eyeHeight: Type.Number({ description: 'How high its eyes are.', default: 1.6, unit: 'm' }),
    hearing: Type.Number({
      description: 'How far off it hears running. Walking carries a fifth as far.',
      minimum: 0,
      default: 10,
      unit: 'm',
    }),
    memory: Type.Number({
      description: 'How long something must stay hidden before On Lose Sight.',
      minimum: 0,
      default: 1,
      unit: 's',
    }),
    tag: Type.String({ description: 'It sees the entities with this tag.', default: 'player' }),
    enabled: Type.Boolean({ description: 'Whether it sees and hears at all.', default: true }),
  },
  state: {
    target: Reference('entities', { description: 'What it has had in sight longest, if any.' }),
    lastSeen: Vector3({ description: 'Where it last saw its target.', default: [0, 0, 0] }),
  },
});

export type PerceptionFields = FieldsOf<typeof perception>;
