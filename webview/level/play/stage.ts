import { effect, untracked } from '@preact/signals';
import { vec3 } from 'gl-matrix';
import { emptyLevel } from '../../../src/core/model/level';
import { resolveScene, type Scene } from '../../../src/core/scene/level';
import { solidsInPlay, type Actor, type Game } from '../../../src/runtime/play';
import { EntityView } from '../../../src/three/entityView';
import { projectFiles } from '../../shell/host';
import { log } from '../../shell/log';
import type { LevelEditor } from '../editor';
import { asEntity } from './asEntity';
import { Cast } from './cast';
import { Speakers } from './speakers';

/** A camera within this many of the player's radii from its eyes would see it from the inside. */
const IN_THE_HEAD = 2;

/** Draws a game's actors in place of the level's entities, and plays their clips and sounds. */
export class Stage {
  private readonly entities: EntityView;
  private readonly cast: Cast;
  private readonly speakers: Speakers;
  private readonly stops: (() => void)[];
  private readonly warned = new Set<string>();
  /** The actors to draw again, although the game has not changed them. */
  private readonly stale = new Set<string>();
  private unseen: ReadonlySet<Actor> = new Set();
  private shown: Scene;

  constructor(
    private readonly editor: LevelEditor,
    private readonly game: Game,
  ) {
    const { viewport, scene } = editor;
    const entities = (this.entities = new EntityView(scene.models, 'game', (id) =>
      solidsInPlay(game.world.actors.get(id)),
    ));
    const warn = (message: string): void => {
      if (!this.warned.has(message)) log('warning', message);
      this.warned.add(message);
    };
    const redraw = (id: string): void => {
      this.stale.add(id);
      viewport.redraw();
    };
    this.cast = new Cast(game, scene.models, redraw, warn);
    this.speakers = new Speakers(game, projectFiles, warn);
    this.shown = resolveScene(emptyLevel, game.catalog);
    viewport.scene.add(entities.field.object, this.cast.object);
    scene.entities.field.object.visible = false;
    this.stops = [
      game.world.onCue(
        (cue) => void (cue.kind === 'clip' ? this.cast.play(cue) : this.speakers.play(cue)),
      ),
      viewport.beforeDraw((cameraFrame) => {
        // A puppet may arrive while the game is paused.
        if (this.stale.size > 0) this.draw();
        for (const part of [entities.field, entities.lights]) part.prepare(cameraFrame);
      }),
      // A spawned Object, or a mesh that only the game shows, may load later.
      effect(() => {
        void scene.models.version.value;
        entities.reset();
        untracked(() => {
          this.cast.reset();
          for (const id of game.world.actors.keys()) this.stale.add(id);
          this.draw();
        });
        viewport.redraw();
      }),
    ];
  }

  update(isHalted: boolean): void {
    this.draw();
    this.speakers.update(this.editor.viewport.rig.toWorld([1, 0, 0]), isHalted);
  }

  dispose(): void {
    for (const stop of this.stops) stop();
    this.entities.reset();
    this.entities.field.object.removeFromParent();
    for (const part of [this.cast, this.speakers]) part.dispose();
    this.editor.scene.entities.field.object.visible = true;
  }

  private draw(): void {
    const { cast, stale } = this;
    const { changed, actors } = this.game.world;
    this.hidePlayerFromWithin();
    for (const id of changed) stale.add(id);
    changed.clear();
    for (const id of stale) cast.note(id);
    cast.update(this.unseen);
    const records = [...stale].map((id) => {
      const actor = actors.get(id);
      return [id, actor && asEntity(actor, !cast.isPosed(id) && !this.unseen.has(actor))] as const;
    });
    stale.clear();
    const { level, catalog } = this.shown;
    const next = { ...level, entities: level.entities.with(records) };
    this.shown = resolveScene(next, catalog, this.shown);
    this.entities.show(this.shown);
  }

  private hidePlayerFromWithin(): void {
    const { player } = this.game;
    const away = vec3.distance(this.editor.viewport.rig.camera.position.toArray(), player.eyes);
    const unseen =
      away < IN_THE_HEAD * player.fields.radius ? player.actor.family() : new Set<Actor>();
    if (unseen.size === this.unseen.size) return;
    for (const { id } of [...unseen, ...this.unseen]) this.stale.add(id);
    this.unseen = unseen;
  }
}
