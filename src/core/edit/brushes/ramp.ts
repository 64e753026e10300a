import { Type } from '@sinclair/typebox';
import { baseHeight } from '../../scene/graphs/baseHeight';
import { nearestShare } from '../../base/math/plane';
import { lerp } from '../../base/math/scalar';
import { blendHeights } from '../../scene/terrain/blend';
import { defineBrush } from './terrainBrush';

export const ramp = defineBrush({
  id: 'ramp',
  title: 'Ramp',
  icon: 'M1 13h3l8-8h3M4 13h11V5',
  description: 'Lays an even slope from where the drag begins to where it ends.',
  labels: ['Lay a ramp'],
  motion: 'line',
  usual: { power: 1, hardness: 0.5 },
  params: Type.Object({}),
  apply(level, dab, { brush, start: [x, bottom, z] }) {
    const top = baseHeight(level, dab.x, dab.z);
    const [from, to] = [[x, z] as const, [dab.x, dab.z] as const];
    return blendHeights(level, dab, (height, i) =>
      lerp(height, lerp(bottom, top, nearestShare(from, to, dab.xAt(i), dab.zAt(i))), brush.power),
    );
  },
});
