import { effect, untracked } from '@preact/signals-core';
import { vec3 } from 'gl-matrix';
import { Vector3 } from 'three';
import { emptyLevel } from '../../core/model/level';
import { resolveScene, type Scene } from '../../core/scene/level';
import type { Actor, Game } from '../../runtime/play';
import { EntityView } from '../entityView';
import type { LevelScene } from '../levelScene';
import type { CameraFrame } from '../stage';
import { asEntity } from './asEntity';
import { Cast } from './cast';
import { Speakers } from './speakers';

/** A camera within this many of the player's radii from its eyes would see it from the inside. */
const IN_THE_HEAD = 2;

/** Draws a game's actors in place of the level's entities, and plays their clips and sounds. */
export class GameView {
  readonly entities: EntityView;
  private readonly cast: Cast;
  private readonly speakers: Speakers;
  private readonly stops: (() => void)[];
  private readonly warned = new Set<string>();
  /** The actors to draw again, although the game has not changed them. */
  private readonly stale = new Set<string>();
  /** The camera's right, by which sounds are panned. */
  private readonly right = new Vector3(1, 0, 0);
  private unseen: ReadonlySet<Actor> = new Set();
  private shown: Scene;

  constructor(
    private readonly scene: LevelScene,
    readonly game: Game,
    speakers?: Speakers,
  ) {
    const { stage, models } = scene;
    const entities = (this.entities = new EntityView(models, 'game', (id) =>
      game.world.solidsOf(id),
    ));
    const warn = (message: string): void => {
      if (!this.warned.has(message)) models.report(message);
      this.warned.add(message);
    };
    const redraw = (id: string): void => {
      this.stale.add(id);
      stage.redraw();
    };
    this.cast = new Cast(game, models, redraw, warn);
    this.speakers = speakers ?? new Speakers(game, models.projectFiles, warn);
    this.shown = resolveScene(emptyLevel, game.catalog);
    stage.scene.add(entities.field.object, this.cast.object);
    scene.entities.field.object.visible = false;
    this.stops = [
      game.world.onCue(
        (cue) => void (cue.kind === 'clip' ? this.cast.play(cue) : this.speakers.play(cue)),
      ),
      stage.beforeDraw((cameraFrame) => this.prepare(cameraFrame)),
      // A spawned Object, or a mesh that only the game shows, may load later.
      effect(() => {
        void models.version.value;
        entities.reset();
        untracked(() => {
          this.cast.reset();
          for (const id of game.world.actors.keys()) this.stale.add(id);
          this.draw();
        });
        stage.redraw();
      }),
    ];
  }

  /** While the game is halted, so are its sounds. */
  update(isHalted: boolean): void {
    this.draw();
    this.speakers.update(this.right.toArray(), isHalted);
  }

  /** Ends this view, and gives one in another drawing of the level. The sounds play on. */
  movedTo(scene: LevelScene): GameView {
    this.stopDrawing();
    return new GameView(scene, this.game, this.speakers);
  }

  dispose(): void {
    this.stopDrawing();
    this.speakers.dispose();
  }

  private stopDrawing(): void {
    for (const stop of this.stops) stop();
    this.entities.reset();
    this.entities.field.object.removeFromParent();
    this.cast.dispose();
    this.scene.entities.field.object.visible = true;
  }

  private prepare(cameraFrame: CameraFrame): void {
    const { camera } = cameraFrame;
    this.right.setFromMatrixColumn(camera.matrixWorld, 0);
    this.hidePlayerFrom(camera.position);
    // A puppet may also arrive while the game is paused.
    if (this.stale.size > 0) this.draw();
    for (const part of [this.entities.field, this.entities.lights]) part.prepare(cameraFrame);
  }

  private draw(): void {
    const { cast, stale } = this;
    const { changed, actors } = this.game.world;
    for (const id of changed) stale.add(id);
    changed.clear();
    for (const id of stale) cast.note(id);
    cast.update(this.unseen);
    const records = [...stale].map((id) => {
      const actor = actors.get(id);
      return [id, actor && asEntity(actor, !cast.isPosed(id) && !this.unseen.has(actor))] as const;
    });
    stale.clear();
    const { level } = this.shown;
    const next = { ...level, entities: level.entities.with(records) };
    this.shown = resolveScene(next, this.game.catalog, this.shown);
    this.entities.show(this.shown);
  }

  private hidePlayerFrom(lens: Vector3): void {
    const { player } = this.game;
    const isWithin =
      vec3.distance(lens.toArray(), player.eyes) < IN_THE_HEAD * player.fields.radius;
    const unseen = isWithin ? player.actor.family() : new Set<Actor>();
    if (unseen.size === this.unseen.size) return;
    for (const { id } of [...unseen, ...this.unseen]) this.stale.add(id);
    this.unseen = unseen;
  }
}
