import { Type } from '@sinclair/typebox';
import { readGreyImage } from './greyImage';
import { CHANNELS } from './reading';
import { Choice, Reference } from '../../records/schema';
import { gridOf } from '../../model/heightfield/grid';
import { stretched } from '../../model/heightfield/raster';
import { defineFilter } from '../../edit/filters/filter';
import { outputFields, withWeights } from '../../edit/filters/wholeTerrain';

export const image = defineFilter({
  id: 'image',
  title: 'Import image',
  description: 'Stretches a grey image over the terrain, into a texture layer or a mask.',
  params: Type.Object({
    image: Reference('image', {
      description: "A PNG, TIFF, EXR or RAW file, by its path from the project's root.",
    }),
    channel: Type.Optional(
      Choice(['grey', ...CHANNELS], { description: 'What to take of a colour image.' }),
    ),
    ...outputFields('the mask "image"'),
    invert: Type.Boolean({ description: 'Takes black, not white, as full.', default: false }),
  }),
  async run(level, { image: path, channel, invert, ...outputs }, context) {
    const { values } = stretched(await readGreyImage(context.files, path, channel), gridOf(level)!);
    const weights = invert ? values.map((grey) => 1 - grey) : values;
    return withWeights(level, context, outputs, { mask: 'image' }, weights);
  },
});
