export { filesToPack, zipOf } from './pack';
export { MAX_UNPACKED_BYTES, unpack } from './unpack';
