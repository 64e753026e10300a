export { CHUNK_SIDE } from './chunkCodec';
export { Constraint, CONSTRAINT_RANGES, restrictionsIn } from './constraint';
export { Mask, TextureLayer } from './sections';
