export { CurvePoints, curveThrough } from './curve';
export { outputsOf } from './generate';
export { miniatureOf, standInLevel } from './miniature';
export { generatorGraph } from './pass';
export type { Picture } from './pictures';
export { previewOf, recipeOf, type Preview } from './preview';
export { GENERATOR_SUFFIX, generatorName } from './readGenerator';
export { generatorNodes } from './registry';
export { starterGenerator } from './starter';
