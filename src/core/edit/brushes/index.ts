export { Brush } from './brush';
export { terrainBrushes } from './registry';
export { strokeWith } from './stroke';
export type { TerrainBrush } from './terrainBrush';
