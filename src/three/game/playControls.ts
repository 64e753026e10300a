import { Vector3, type PerspectiveCamera } from 'three';
import { LONGEST_FRAME, RADIANS } from '../../core/base';
import type { Viewpoint } from '../../core/model/components';
import { STEP, type Game } from '../../runtime/play';
import { pickInstances } from '../instances/pick';
import { ChaseCamera, type Orbit } from '../play/chaseCamera';
import { Keys } from '../play/keys';
import type { GameScene } from './gameScene';
import type { BuiltScene } from './types';

function isForPlaying({ code, ctrlKey, metaKey, altKey, target }: KeyboardEvent): boolean {
  const isTyping =
    target instanceof HTMLElement &&
    (target.isContentEditable || target.matches('input, textarea, select'));
  return (
    /^(Key[WASDE]|Arrow.+|Space|Shift.+)$/.test(code) && !(ctrlKey || metaKey || altKey || isTyping)
  );
}

/** The keys and camera of the editor's Play: WASD, Shift, Space and E, a drag to look, and the wheel to zoom. */
export class PlayControls {
  /** The default is the player start's, or else `thirdPerson`. */
  viewpoint?: Viewpoint;
  private readonly keys = new Keys(isForPlaying);
  private readonly listening = new AbortController();
  private followed?: { readonly game: Game; readonly chase: ChaseCamera };
  private owed = 0;

  constructor(
    private readonly scene: BuiltScene,
    private readonly camera: PerspectiveCamera,
    element: HTMLElement,
  ) {
    const options = { signal: this.listening.signal, passive: true };
    element.addEventListener(
      'pointerdown',
      ({ pointerId }) => element.setPointerCapture(pointerId),
      options,
    );
    element.addEventListener(
      'pointermove',
      ({ buttons, movementX, movementY }) =>
        buttons && this.followed?.chase.turn(movementX, movementY),
      options,
    );
    element.addEventListener(
      'wheel',
      ({ deltaY }) => this.followed?.chase.zoomBy(Math.exp(deltaY * 0.001)),
      options,
    );
  }

  /** Ticks the game for this much time with the keys that are held, and moves the camera after the player. */
  advance(game: Game, seconds: number): void {
    if (this.followed?.game !== game) this.followed = { game, chase: this.cameraFor(game) };
    const { chase } = this.followed;
    for (this.owed += Math.min(seconds, LONGEST_FRAME); this.owed >= STEP; this.owed -= STEP)
      game.tick(this.keys.intent(chase.angles.yaw));
    chase.follow(this.viewpoint ?? game.player.fields.view ?? 'thirdPerson');
  }

  dispose(): void {
    this.listening.abort();
    this.keys.dispose();
  }

  private cameraFor(game: Game): ChaseCamera {
    const { camera } = this;
    const set = ({ focus, distance, yaw, pitch }: Orbit): void => {
      camera.rotation.set(pitch * RADIANS, yaw * RADIANS, 0, 'YXZ');
      camera.position
        .set(0, 0, distance)
        .applyQuaternion(camera.quaternion)
        .add(new Vector3(...focus));
    };
    return new ChaseCamera({ set }, game, (ray) =>
      pickInstances(
        (this.scene as GameScene).drawing.levelScene.doodads.field.clusters.values(),
        ray,
      ),
    );
  }
}
