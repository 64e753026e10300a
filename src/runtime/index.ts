export { InputError } from '../core/errors';
export type { Axes } from '../core/formats/axes';
export type { Column, Section } from '../core/formats/baked/section';
export type { Instances } from '../core/formats/placedDoodads';
export { shapeTriangles } from '../core/library/shapes';
export { LoadedLevel } from './loadedLevel';
export type * from './loadedTypes';
export { fetchFile, loadLevel, type LoadOptions } from './loadLevel';
export * from './play';
