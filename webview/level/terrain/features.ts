import type { Feature } from '../feature';
import { filterTool } from './filters/filterTool';
import { lighting } from './lighting';
import { overlays } from './overlays';
import { terrainTool } from './terrainTool';
import { widgets } from './widgets';
import './terrain.css';

export const terrainFeatures: readonly Feature[] = [
  terrainTool,
  filterTool,
  lighting,
  overlays,
  widgets,
];
