import type { Feature } from '../feature';
import { filterTool } from './filters/filterTool';
import { flattenUnderSelection } from './flattenUnder';
import { lighting } from './lighting';
import { overlays } from './overlays';
import { terrainTool } from './terrainTool';
import { widgets } from './widgets';
import './terrain.css';

export const terrainFeatures: readonly Feature[] = [
  terrainTool,
  filterTool,
  flattenUnderSelection,
  lighting,
  overlays,
  widgets,
];
