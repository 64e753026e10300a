export { InputError } from '../core/base/errors';
export type { Axes } from '../core/io/exporting/axes';
export type { Column, Section } from '../core/io/baked/section';
export type { Instances } from '../core/io/exporting/placedDoodads';
export { shapeTriangles } from '../core/io/library/shapes';
export { LoadedLevel } from './loadedLevel';
export type * from './loadedTypes';
export { fetchFile, loadLevel, type LoadOptions } from './loadLevel';
export * from './play';
