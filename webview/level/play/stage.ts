import { effect, untracked } from '@preact/signals';
import type { Entity } from '../../../src/core/model/components';
import { eulerOf } from '../../../src/core/base';
import { emptyLevel } from '../../../src/core/model/level';
import { resolveScene, type Scene } from '../../../src/core/scene/level';
import { solidsInPlay, type Actor, type Game } from '../../../src/runtime/play';
import { EntityView } from '../../scene/entityView';
import type { LevelEditor } from '../editor';
import { Figure } from './figure';

/** An actor as an entity that stands by itself, with what scripts have set on its components. */
function asEntity({ entity, transform, components }: Actor): Entity {
  const overrides = components.map(({ id, type, variables }) => [id, { ...variables, type }]);
  return {
    object: entity.object,
    position: transform.position,
    rotation: eulerOf(transform.quaternion),
    scale: transform.scale,
    components: { ...entity.components, ...Object.fromEntries(overrides) },
  };
}

/** Draws a game's actors in place of the level's entities. */
export class Stage {
  private readonly entities: EntityView;
  private readonly figure = new Figure();
  private readonly stops: (() => void)[];
  private shown: Scene;

  constructor(
    private readonly editor: LevelEditor,
    private readonly game: Game,
  ) {
    const { viewport, scene } = editor;
    const entities = (this.entities = new EntityView(scene.models, 'game', (id) =>
      solidsInPlay(game.world.actors.get(id)),
    ));
    this.shown = resolveScene(emptyLevel, game.catalog);
    viewport.scene.add(entities.field.object, this.figure.object);
    scene.entities.field.object.visible = false;
    this.stops = [
      viewport.beforeDraw((cameraFrame) =>
        [entities.field, entities.lights].forEach((part) => part.prepare(cameraFrame)),
      ),
      // A spawned Object, or a mesh that only the game shows, may load later.
      effect(() => {
        void scene.models.version.value;
        entities.reset();
        untracked(() => this.update());
        viewport.redraw();
      }),
    ];
  }

  update(): void {
    const { changed, actors, playerId } = this.game.world;
    changed.delete(playerId);
    const records = [...changed].map(
      (id) => [id, actors.has(id) ? asEntity(actors.get(id)!) : undefined] as const,
    );
    changed.clear();
    const { level, catalog } = this.shown;
    const next = { ...level, entities: level.entities.with(records) };
    this.shown = resolveScene(next, catalog, this.shown);
    this.entities.show(this.shown);
    this.figure.follow(this.game);
  }

  dispose(): void {
    for (const stop of this.stops) stop();
    this.entities.reset();
    this.entities.field.object.removeFromParent();
    this.figure.dispose();
    this.editor.scene.entities.field.object.visible = true;
  }
}
