export { buildScene } from './game/buildScene';
export { PlayControls } from './game/playControls';
export type { BuiltScene, SceneOptions } from './game/types';
