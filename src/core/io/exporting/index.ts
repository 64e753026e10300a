export {
  fromAxes,
  pointsIn,
  PRESET_NAMES,
  presetOf,
  presets,
  type Axes,
  type Preset,
} from './axes';
export type { Exporter } from './exporter';
export type { Instances } from './placedDoodads';
export { readSources, USED_BY_LEVELS, type Sources } from './sources';
export { TARGET_NAMES, type TargetName } from './targets';
export { sketchTerrain } from './terrainSketch';
