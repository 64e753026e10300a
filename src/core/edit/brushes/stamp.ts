import { Type } from '@sinclair/typebox';
import { RADIANS, smoothstep } from '../../base/math/scalar';
import { Choice, Reference } from '../../records/schema';
import { blendHeights } from '../../scene/terrain/blend';
import { fractalNoise } from '../terrain/noise';
import { interpolate, type Raster } from '../../model/heightfield/raster';
import { defineBrush } from './terrainBrush';

/** A height from about 0 to 1, for u and v from -1 to 1. */
type Shape = (u: number, v: number) => number;

const crests = fractalNoise(7, { ridged: true });
const wobble = fractalNoise(8);
const distance: Shape = (u, v) => Math.sqrt(u * u + v * v) * (1 + 0.2 * wobble(u * 3, v * 3));

const SHAPES = {
  peak: (u, v) => Math.max(0, 1 - distance(u, v)) ** 1.3 * (0.85 + 0.35 * crests(u * 3, v * 3)),
  mesa: (u, v) =>
    0.3 * smoothstep(1, 0.55, distance(u, v)) + 0.7 * smoothstep(0.68, 0.52, distance(u, v)),
  crater: (u, v) =>
    0.4 * smoothstep(1, 0.5, distance(u, v)) - 0.9 * smoothstep(0.6, 0.1, distance(u, v)),
} satisfies Record<string, Shape>;

const shapeOf =
  (image: Raster): Shape =>
  (u, v) =>
    interpolate(image, ((u + 1) / 2) * (image.width - 1), ((v + 1) / 2) * (image.depth - 1));

export const stamp = defineBrush({
  id: 'stamp',
  title: 'Stamp',
  icon: 'M1 14 6 4l3 5.5 2-3 4 7.5z',
  description: 'Presses a shape or a grey image into the ground. Drag to place it.',
  labels: ['Stamp terrain', 'Stamp downwards'],
  motion: 'spot',
  usual: { radius: 24, power: 1, hardness: 0.8 },
  params: Type.Object({
    shape: Choice(['peak', 'mesa', 'crater'], {
      description: 'What is stamped while no image is chosen.',
      default: 'peak',
    }),
    image: Type.Optional(
      Reference('image', { description: 'A grey PNG in the project, in which white is high.' }),
    ),
    maximum: Type.Number({
      description: 'The height of white, at full power.',
      exclusiveMinimum: 0,
      default: 16,
      unit: 'm',
    }),
    rotation: Type.Number({
      description: 'Turns the stamp.',
      minimum: 0,
      maximum: 360,
      default: 0,
      unit: '°',
      widget: 'slider',
      step: 1,
    }),
  }),
  apply(level, dab, { brush: { power, radius }, image, inverted, params }) {
    const shape = image ? shapeOf(image) : SHAPES[params.shape];
    const lift = (inverted ? -power : power) * params.maximum;
    const [sin, cos] = [Math.sin(params.rotation * RADIANS), Math.cos(params.rotation * RADIANS)];
    return blendHeights(level, dab, (height, i) => {
      const [u, v] = [(dab.xAt(i) - dab.x) / radius, (dab.zAt(i) - dab.z) / radius];
      return height + lift * shape(u * cos - v * sin, u * sin + v * cos);
    });
  },
});
