export { CHUNK_SIDE, MAX_SAMPLE } from './chunkCodec';
export { Constraint, CONSTRAINT_RANGES, restrictionsIn } from './constraint';
export { GROUND_DETAILS, LayerRule, Mask, TextureLayer, type GroundDetail } from './sections';
