import { Type, type Static, type TNumber } from '@sinclair/typebox';
import { Color } from '../../records/schema';

const brightness = (description: string, value: number): TNumber =>
  Type.Number({
    description,
    minimum: 0,
    maximum: 8,
    default: value,
    widget: 'slider',
    step: 0.05,
  });
const azimuth = (value: number): TNumber =>
  Type.Number({
    description: 'Where the light comes from: 0 is north (-Z) and 90 is east (+X).',
    minimum: 0,
    maximum: 360,
    default: value,
    unit: '°',
    widget: 'slider',
    step: 1,
  });
const elevation = (value: number): TNumber =>
  Type.Number({
    description: 'How high the light stands above the horizon.',
    minimum: 0,
    maximum: 90,
    default: value,
    unit: '°',
    widget: 'slider',
    step: 1,
  });

export const Environment = Type.Partial(
  Type.Object({
    frontColor: Color({
      description: 'The colour of the main light, which casts shadows.',
      default: '#fff1d6',
    }),
    frontBrightness: brightness('The strength of the main light.', 2.6),
    frontAzimuth: azimuth(235),
    frontElevation: elevation(40),
    backColor: Color({
      description: 'The colour of the light that fills the shadows.',
      default: '#a9c7ff',
    }),
    backBrightness: brightness('The strength of the back light.', 0.5),
    backAzimuth: azimuth(70),
    backElevation: elevation(30),
    ambientColor: Color({
      description: 'The light that comes from all sides.',
      default: '#cfe0f5',
    }),
    ambientBrightness: brightness('The strength of the ambient light.', 1.1),
    fogColor: Color({ description: 'The colour that distant things fade to.', default: '#cfe2ee' }),
    fogDistance: Type.Number({
      description: 'Where the fog begins.',
      minimum: 0,
      default: 150,
      unit: 'm',
      step: 5,
    }),
    fogAttenuation: Type.Number({
      description: 'How quickly the fog thickens beyond that, per 100 m. 0 is no fog.',
      minimum: 0,
      maximum: 5,
      default: 0.06,
      widget: 'slider',
      step: 0.01,
    }),
    skyTop: Color({ description: 'The colour of the sky overhead.', default: '#3f83d4' }),
    skyHorizon: Color({ description: 'The colour of the sky at the horizon.', default: '#cfe2ee' }),
    windStrength: Type.Number({
      description: 'How far trees and plants sway in play. 0 is calm, and 3 a gale.',
      minimum: 0,
      maximum: 3,
      default: 1,
      widget: 'slider',
      step: 0.05,
      sparse: true,
    }),
  }),
);
export type Environment = Static<typeof Environment>;
