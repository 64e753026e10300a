export { NAMED_FILES, pathOfName } from './namedFiles';
