import type { LoadedLevel } from '../../runtime/loadedLevel';
import { GameScene } from './gameScene';
import type { BuiltScene, SceneOptions } from './types';

/** Draws a level from `loadLevel` with the editor's own renderer. It settles once every model has loaded. */
export async function buildScene(
  level: LoadedLevel,
  options: SceneOptions = {},
): Promise<BuiltScene> {
  const scene = new GameScene(level, options);
  await scene.load(level);
  return scene;
}
