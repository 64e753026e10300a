import { Type } from '@sinclair/typebox';
import { blendWeights, uncoverLayer } from '../../scene/terrain/blend';
import { layerChannel } from '../../model/heightfield/channel';
import { layersInOrder } from '../../scene/terrain/layers';
import { blurred } from '../../model/heightfield/raster';
import { gridOf } from '../../model/heightfield/grid';
import { defineFilter } from './filter';
import { ensurePaintable, influenceOf, Output } from './wholeTerrain';

export const paint = defineFilter({
  id: 'paint',
  title: 'Paint',
  description:
    'Paints a texture layer wherever the constraint allows, such as snow above a height.',
  params: Type.Object({
    layer: Output('layers', 'The texture layer to paint.'),
    strength: Type.Number({
      description: 'How much of the layer shows. 0 erases it.',
      minimum: 0,
      maximum: 1,
      default: 1,
      widget: 'slider',
    }),
    feather: Type.Number({
      description: "How far in from the constraint's edge the paint fades.",
      minimum: 0,
      default: 0,
      unit: 'm',
    }),
  }),
  suggest: (level) => ({ layer: layersInOrder(level).at(-1)?.id ?? 'snow' }),
  run(level, { layer, strength, feather }, context) {
    const grid = gridOf(level)!;
    const allowed = influenceOf(level, context).strengths;
    // Inwards only, so that no paint reaches a sample that the constraint rules out.
    const strengths = blurred({ ...grid, values: allowed }, feather / grid.spacing).values.map(
      (around, i) => (feather > 0 ? Math.min(allowed[i], 2 * around - 1) : allowed[i]),
    );
    const influence = { region: grid, strengths };
    const [added, id] = ensurePaintable(level, 'layers', layer);
    const painted = blendWeights(added, layerChannel(id), influence, () => strength);
    return uncoverLayer(painted, id, influence, (weight) => Math.min(weight, 1 - strength));
  },
});
