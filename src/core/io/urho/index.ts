export { readMdlMaterial } from './material';
export { readMdl } from './mdl';
