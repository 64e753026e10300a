import type * as library from 'recast-navigation';
import type { Vec3 } from '../../base/math/transform';

export type Recast = typeof library;

let loading: Promise<Recast> | undefined;

/** Recast is a megabyte of WebAssembly, so it is loaded when it is first needed. */
export const loadRecast = (): Promise<Recast> =>
  (loading ??= import('recast-navigation').then(async (recast) => {
    await recast.init();
    return recast;
  }));

export const toVector = ([x, y, z]: Vec3): library.Vector3 => ({ x, y, z });
export const fromVector = ({ x, y, z }: library.Vector3): Vec3 => [x, y, z];
