export { CHUNK_SIDE, MAX_SAMPLE } from './chunkCodec';
export { Constraint, CONSTRAINT_RANGES, restrictionsIn } from './constraint';
export { LayerRule, Mask, TextureLayer } from './sections';
