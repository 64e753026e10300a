import { Fog, Scene, type WebGLRenderer } from 'three';
import type { LinkUpdate } from '../../runtime/link/linkUpdate';
import type { LoadedLevel } from '../../runtime/loadedLevel';
import type { Game } from '../../runtime/play';
import { Effects } from '../effects/effects';
import type { CameraFrame } from '../stage';
import { Drawing } from './drawing';
import type { BuiltScene, SceneOptions } from './types';

/** Keeps one root for a game, while the live link replaces the drawing under it. */
export class GameScene implements BuiltScene {
  readonly root = Object.assign(new Scene(), { name: 'Hillfort level' });
  drawing!: Drawing;
  private readonly fog = (this.root.fog = new Fog(0xffffff, 0, 0));
  private effects?: Effects;
  private seconds = 0;
  private isDisposed = false;

  constructor(
    private readonly first: LoadedLevel,
    private readonly options: SceneOptions,
  ) {}

  /** What was drawn stays until all of the new level has loaded. */
  async load(level: LoadedLevel): Promise<void> {
    const source = level.section('meshes') ? level : this.first;
    const drawing = await Drawing.of(level, source, this.fog, this.options);
    if (this.isDisposed) return drawing.dispose();
    if (level !== this.first) drawing.replace(this.drawing);
    this.drawing = drawing;
    this.root.add(drawing.stage.scene);
  }

  sync(game: Game, isPaused = false): void {
    this.drawing.sync(game, isPaused);
  }

  update(camera: CameraFrame['camera'], seconds = 0): void {
    // three.js takes fog only from the scene that is rendered.
    for (const outer of this.outerScenes()) outer.fog ??= this.fog;
    this.drawing.update(camera, (this.seconds += seconds));
  }

  render(renderer: WebGLRenderer, camera: CameraFrame['camera']): void {
    const scene = this.outerScenes().at(-1) ?? this.root;
    if (this.options.quality === 'low') renderer.render(scene, camera);
    else (this.effects ??= new Effects(this.fog)).render(renderer, scene, camera);
  }

  async apply({ isWhole, level, playable }: LinkUpdate): Promise<void> {
    if (this.isDisposed) return;
    if (isWhole) await this.load(level);
    else this.drawing.show(playable.level);
  }

  dispose(): void {
    this.isDisposed = true;
    for (const outer of this.outerScenes()) if (outer.fog === this.fog) outer.fog = null;
    this.drawing.dispose();
    this.effects?.dispose();
    this.root.removeFromParent();
  }

  private outerScenes(): Scene[] {
    const scenes: Scene[] = [];
    this.root.traverseAncestors((outer) => outer instanceof Scene && scenes.push(outer));
    return scenes;
  }
}
