export { CHUNK_SIDE } from './chunkCodec';
export { Mask, TextureLayer } from './sections';
