import { Fog, Group, Vector3 } from 'three';
import type { Level } from '../../core/model/level';
import type { Preferences } from '../../core/protocol';
import { groundHeight, raycastGround } from '../../core/scene/terrain';
import { detached, FramePreparers, type CameraFrame, type Stage } from '../stage';

/** A camera that looks at the horizon counts as looking this steeply down, so that near shadows stay sharp. */
const LEAST_DIP = 0.3;
/** In metres. */
const LEAST_HEIGHT = 2;

/** A stage in a game, which has its own renderer and draws every frame. */
export class GameStage implements Stage {
  readonly scene = new Group();
  readonly showsHelpers = false;
  seconds = 0;
  private readonly preparers: FramePreparers;

  constructor(
    readonly fog: Fog,
    readonly quality: Preferences['quality'],
  ) {
    this.preparers = new FramePreparers(quality);
  }

  redraw(): void {}

  beforeDraw(prepare: (cameraFrame: CameraFrame) => void): () => void {
    return this.preparers.add(prepare);
  }

  prepare(given: CameraFrame['camera'], level: Level): void {
    given.updateWorldMatrix(true, false);
    const camera = given.parent ? detached(given) : given;
    const { position } = camera;
    const ahead = camera.getWorldDirection(new Vector3());
    const height = Math.max(position.y - groundHeight(level, position.x, position.z), LEAST_HEIGHT);
    // The focus is the ground in the middle of the picture, as it usually is in the editor.
    const hit = raycastGround(level, { origin: position.toArray(), direction: ahead.toArray() });
    const away = hit ? position.distanceTo(new Vector3(...hit)) : Infinity;
    const distance = Math.min(away, height / LEAST_DIP);
    this.preparers.run(camera, ahead.multiplyScalar(distance).add(position), distance);
  }
}
