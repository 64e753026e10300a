import { lerp } from '../../base/math/scalar';
import { blendHeights } from '../../scene/terrain/blend';
import { readHeights } from '../../model/heightfield/heights';
import { terraced, Terraces } from '../terrain/terraces';
import { defineBrush } from './terrainBrush';

export const terrace = defineBrush({
  id: 'terrace',
  title: 'Terrace',
  icon: 'M1 14h3.5v-3.5H8V7h3.5V3.5H15',
  description: 'Cuts slopes into steps.',
  labels: ['Terrace terrain'],
  motion: 'trail',
  params: Terraces,
  apply(level, dab, { before, brush, params }) {
    // From the heights before the stroke, or each dab would sharpen the steps of the last.
    const original = readHeights(before, dab.region);
    return blendHeights(level, dab, (height, i) =>
      lerp(height, terraced(original[i], params), brush.power),
    );
  },
});
