import { Type } from '@sinclair/typebox';
import type { Level } from '../../model/level/level';
import { layerChannel, maskChannel, type Channel } from '../../model/heightfield/channel';
import { blendWeights, eraseLayer, uncoverLayer } from '../../scene/terrain/blend';
import { defineBrush, type Dab, type Stroke } from './terrainBrush';

const Coat = Type.Object({
  maximum: Type.Number({
    description: 'The strength that painting stops at.',
    minimum: 0.01,
    maximum: 1,
    default: 1,
    widget: 'slider',
  }),
});

function coat(
  level: Level,
  channel: Channel,
  dab: Dab,
  { brush: { power }, inverted, params: { maximum } }: Stroke<typeof Coat.static>,
): Level {
  return blendWeights(level, channel, dab, (weight) =>
    inverted ? weight - power : Math.max(weight, Math.min(weight + power, maximum)),
  );
}

export const paint = defineBrush({
  id: 'paint',
  title: 'Paint',
  icon: 'M14 2 7.5 9.5 6 8zM5.5 9.5C3 9.5 4 13 1.5 14c4 .5 6-1 5.5-3z',
  description: 'Paints a texture layer or, with Ctrl, erases it.',
  labels: ['Paint layer', 'Erase layer'],
  motion: 'trail',
  paints: 'layers',
  params: Coat,
  apply(level, dab, stroke) {
    const { target, brush, inverted, params } = stroke;
    if (inverted) return eraseLayer(level, target!, dab, brush.power);
    const coated = coat(level, layerChannel(target!), dab, stroke);
    return uncoverLayer(coated, target!, dab, (weight) =>
      Math.min(weight, Math.max(weight - brush.power, 1 - params.maximum)),
    );
  },
});

export const mask = defineBrush({
  id: 'mask',
  title: 'Mask',
  icon: 'M2 2h12v12H2zM8 5a3 3 0 1 0 0 6 3 3 0 0 0 0-6',
  description: 'Paints a mask or, with Ctrl, erases it.',
  labels: ['Paint mask', 'Erase mask'],
  motion: 'trail',
  paints: 'masks',
  params: Coat,
  apply: (level, dab, stroke) => coat(level, maskChannel(stroke.target!), dab, stroke),
});
