import type { Feature } from '../feature';
import { conversions } from './conversions';
import { doodadsTool } from './doodadsTool';
import { placeTool } from './placeTool';
import { scatterRules } from './scatter/scatter';
import './library.css';

export const libraryFeatures: readonly Feature[] = [
  placeTool,
  doodadsTool,
  scatterRules,
  conversions,
];
