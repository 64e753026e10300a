import type { Feature } from '../feature';
import { assetDrawer } from './browser/assets';
import { conversions } from './conversions';
import { doodadsTool } from './doodadsTool';
import { placeTool } from './placeTool';
import { scatterRules } from './scatter/scatter';
import './library.css';

export const libraryFeatures: readonly Feature[] = [
  assetDrawer,
  placeTool,
  doodadsTool,
  scatterRules,
  conversions,
];
