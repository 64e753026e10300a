import type Rapier from '@dimforge/rapier3d-compat';

export type Engine = typeof Rapier;

let loading: Promise<Engine> | undefined;

/** Rapier is megabytes of WebAssembly, so it is loaded when it is first needed. */
export function loadEngine(): Promise<Engine> {
  return (loading ??= import('@dimforge/rapier3d-compat').then(async ({ default: engine }) => {
    await engine.init();
    return engine;
  }));
}

export const asVector = ([x, y, z]: readonly number[]): Rapier.Vector => ({ x, y, z });
export const asRotation = ([x, y, z, w]: readonly number[]): Rapier.Rotation => ({ x, y, z, w });
