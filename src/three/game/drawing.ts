import { effect, signal, type Signal } from '@preact/signals-core';
import type { Fog } from 'three';
import { NO_FILES } from '../../core/base';
import type { Level } from '../../core/model/level';
import { resolveScene, type Scene } from '../../core/scene/level';
import type { LoadedLevel } from '../../runtime/loadedLevel';
import type { Game } from '../../runtime/play';
import { LevelScene } from '../levelScene';
import { Models } from '../models/models';
import { GameView } from '../play/gameView';
import type { CameraFrame } from '../stage';
import { loadedScene } from './loadedScene';
import { GameStage } from './gameStage';
import type { SceneOptions } from './types';

/** One level with one set of models, drawn for a game. */
export class Drawing {
  readonly levelScene: LevelScene;
  gameView?: GameView;
  private readonly stopShowing: () => void;

  /** Models come from the baked assets of `source` or, if it has none, from its project's files. */
  static async of(
    loaded: LoadedLevel,
    source: LoadedLevel,
    fog: Fog,
    options: SceneOptions,
  ): Promise<Drawing> {
    const { quality = 'high', onProblem = console.warn, loadDraco } = options;
    const scene = await loadedScene(loaded);
    const assets = source.section('meshes')
      ? new (await import('../../core/io/bakedAssets/readAssets')).BakedAssets(source)
      : undefined;
    const files = assets?.files ?? source.files ?? NO_FILES;
    const models = new Models(files, scene.catalog, onProblem, quality, loadDraco as never, assets);
    const drawing = new Drawing(new GameStage(fog, quality), models, signal(scene));
    await drawing.loaded();
    return drawing;
  }

  private constructor(
    readonly stage: GameStage,
    models: Models,
    private readonly scene: Signal<Scene>,
  ) {
    this.levelScene = new LevelScene(stage, models, 'game');
    const { entities } = this.levelScene;
    stage.beforeDraw((cameraFrame) => entities.lights.prepare(cameraFrame));
    this.stopShowing = effect(() => this.levelScene.show(scene.value));
  }

  show(level: Level): void {
    const last = this.scene.peek();
    this.scene.value = resolveScene(level, last.catalog, last);
  }

  sync(game: Game, isPaused: boolean): void {
    if (this.gameView?.game !== game) {
      this.gameView?.dispose();
      this.gameView = new GameView(this.levelScene, game);
    }
    this.gameView.update(isPaused);
  }

  update(camera: CameraFrame['camera'], seconds: number): void {
    this.stage.seconds = seconds;
    this.stage.prepare(camera, this.scene.peek().level);
  }

  /** Takes the place of an earlier drawing, and its game. */
  replace(earlier: Drawing): void {
    this.gameView = earlier.gameView?.movedTo(this.levelScene);
    earlier.gameView = undefined;
    earlier.dispose();
  }

  dispose(): void {
    this.stopShowing();
    for (const part of [this.gameView, this.levelScene, this.levelScene.models]) part?.dispose();
    this.stage.scene.removeFromParent();
  }

  private loaded(): Promise<unknown> {
    return Promise.all([this.levelScene.models.untilIdle(), this.levelScene.terrain.loaded]);
  }
}
