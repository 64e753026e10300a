export { HEIGHTMAP_EXTENSIONS } from './formats';
export { readGreyImage } from './greyImage';
export { guessHeightmap, labelOf, readHeightmap, type Guess, type Heightmap } from './heightmap';
export { HeightmapParams } from './heightmapImporter';
export {
  importedBytes,
  importReport,
  levelFromHeightmap,
  planImport,
  type HeightmapOptions,
} from './importHeightmap';
export type { HeightmapHints } from './reading';
export { resampled } from './resample';
