export {
  chunkId,
  FULL_WEIGHT,
  layerChannel,
  maskChannel,
  parseChunkId,
  readSamples,
  WATER,
  writeSamples,
} from './channel';
export {
  chunkRegion,
  chunksIn,
  gridOf,
  grown,
  intersect,
  xOf,
  zOf,
  type ChunkPlace,
  type Grid,
  type Region,
} from './grid';
export { readHeights, writeHeights } from './heights';
export type { Raster } from './raster';
export { forSharedRows } from './samples';
export { sideThatFits, textSizeOf } from './textSize';
