export { InputError } from '../core/base';
export type { Axes, Instances } from '../core/io/exporting';
export type { Column, Section } from '../core/io/baked';
export { shapeTriangles } from '../core/io/models';
export { LoadedLevel } from './loadedLevel';
export type * from './loadedTypes';
export { fetchFile, loadLevel, type LoadOptions } from './loadLevel';
export * from './play';
