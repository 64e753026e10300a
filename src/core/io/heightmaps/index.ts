export { readGreyImage } from './greyImage';
export type { HeightImage, HeightmapHints } from './heightImage';
export { HeightmapParams } from './heightmapImporter';
export { importedBytes, importedSize } from './importedSize';
export {
  guessHeightImage,
  HEIGHTMAP_EXTENSIONS,
  levelFromHeightmap,
  readHeightImage,
  usualHeightRange,
  type HeightmapOptions,
} from './importHeightmap';
export { isPng } from './png';
