import { blendHeights } from '../../scene/terrain/blend';
import { terraced, Terraces } from '../terrain/terraces';
import { defineFilter } from './filter';
import { influenceOf } from './wholeTerrain';

export const terrace = defineFilter({
  id: 'terrace',
  title: 'Terrace',
  description: 'Cuts slopes into steps.',
  params: Terraces,
  run: (level, params, context) =>
    blendHeights(level, influenceOf(level, context), (height) => terraced(height, params)),
});
