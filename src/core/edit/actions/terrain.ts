import { terrainBrushes } from '../brushes/registry';
import { inGroup, type Action } from './action';

export const terrainActions: readonly Action[] = inGroup('Terrain', [
  { id: 'tool.terrain', title: 'Terrain Tool', icon: 'paintcan', key: 't' },
  { id: 'tool.filters', title: 'Filters', icon: 'wand', key: 'shift+t' },
  { id: 'filter.open', title: 'Run Filter…' },
  { id: 'brush.smaller', title: 'Smaller Brush', key: '[' },
  { id: 'brush.larger', title: 'Larger Brush', key: ']' },
  ...terrainBrushes.map(({ id, title }) => ({ id: `brush.${id}`, title: `${title} Brush` })),
  { id: 'flattenUnder', title: 'Flatten Under', icon: 'layout-panel' },
  { id: 'showLighting', title: 'Show Lighting', icon: 'color-mode' },
  { id: 'overlay.contours', title: 'Toggle Contour Lines' },
  { id: 'overlay.walkable', title: 'Toggle Walkable Slope' },
  { id: 'overlay.masks', title: 'Toggle All Masks' },
  { id: 'overlay.collision', title: 'Toggle Collision View' },
  { id: 'fitCollider', title: 'Fit Box Collider', icon: 'screen-normal' },
]);
