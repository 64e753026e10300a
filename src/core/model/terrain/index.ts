export { Mask, TextureLayer } from './sections';
