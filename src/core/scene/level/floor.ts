import { compose } from '../../base/math/transform';
import { playerStart } from '../../model/components/builtIn/playerStart';
import { gridOf } from '../../model/heightfield/grid';
import { settingsOf } from '../../model/level/level';
import { entitiesWith, type Scene } from './scene';

/**
 * The height of the endless floor: 0, or that of the lowest player start if it is lower.
 * A level with terrain has none, and nor has one whose settings turn it off.
 */
export function floorHeight(scene: Scene): number | undefined {
  if (gridOf(scene.level) || !settingsOf(scene.level).floor) return undefined;
  return entitiesWith(scene, playerStart.type)
    .flatMap(({ world, archetype }) =>
      archetype.ofType(playerStart).map(({ transform }) => compose(world, transform).position[1]),
    )
    .reduce((lowest, y) => Math.min(lowest, y), 0);
}
