import { Type, type Static } from '@sinclair/typebox';
import { Reference } from '../../records/schema';
import { Vector2 } from '../config/fields';

export const Settings = Type.Partial(
  Type.Object({
    name: Type.String({ description: 'The name that players see.', default: '' }),
    author: Type.String({ description: 'Who made the level.', default: '' }),
    description: Type.String({
      description: 'What the level is about.',
      default: '',
      widget: 'multiline',
    }),
    duration: Type.Number({
      description: 'The time after which the player loses. 0 is no limit.',
      minimum: 0,
      default: 0,
      unit: 's',
      step: 1,
    }),
    floor: Type.Boolean({
      title: 'Endless floor',
      description:
        'Gives a level without terrain a floor: at height 0, or under the lowest player start if that is lower.',
      default: true,
    }),
    scripts: Type.Array(Reference('script'), {
      description: 'Scripts that belong to the level itself.',
      default: [],
    }),
    agentRadius: Type.Number({
      title: 'Radius',
      description: 'Half the width of whoever finds a way. Paths keep this far from walls.',
      minimum: 0.15,
      maximum: 5,
      default: 0.4,
      unit: 'm',
      step: 0.05,
    }),
    agentHeight: Type.Number({
      title: 'Height',
      description: 'The headroom that a path needs.',
      minimum: 0.3,
      maximum: 12,
      default: 1.8,
      unit: 'm',
    }),
    agentStep: Type.Number({
      title: 'Step',
      description: 'The highest step that a path goes up or down.',
      minimum: 0,
      maximum: 5,
      default: 0.4,
      unit: 'm',
      step: 0.05,
    }),
    agentSlope: Type.Number({
      title: 'Slope',
      description: 'The steepest ground that a path crosses.',
      minimum: 1,
      maximum: 75,
      default: 45,
      unit: '°',
      step: 1,
    }),
    bakeNavigation: Type.Boolean({
      title: 'Bake the mesh',
      description: 'Puts the navigation mesh in the baked file, as Detour tiles.',
      default: false,
    }),
    background: Reference('image', {
      title: 'Image',
      description:
        'An image laid on the ground, such as a map or a sketch, with its top to the north (-Z).',
    }),
    backgroundCentre: Vector2({
      title: 'Centre',
      description: 'Where the middle of the background image lies.',
      default: [0, 0],
      unit: 'm',
    }),
    backgroundWidth: Type.Number({
      title: 'Width',
      description: "The background image's extent along X. Its depth follows its proportions.",
      exclusiveMinimum: 0,
      default: 100,
      unit: 'm',
      step: 0.5,
    }),
    backgroundOpacity: Type.Number({
      title: 'Opacity',
      description: 'How much of the ground the background image covers up.',
      minimum: 0,
      maximum: 1,
      default: 1,
      widget: 'slider',
    }),
  }),
);
export type Settings = Static<typeof Settings>;
