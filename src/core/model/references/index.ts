export { findAssets, NAMED_FILES, pathOfName } from './namedFiles';
