import { effect, type Signal } from '@preact/signals';
import { Box3, Matrix4 } from 'three';
import { matrixOf, memoized } from '../../../src/core/base';
import { describeThings, idOf, tableOf, type Thing } from '../../../src/core/edit/things';
import { withBoxCollider } from '../../../src/core/edit/selection';
import { withEntities } from '../../../src/core/model/level';
import {
  builtObstacles,
  collidingVisuals,
  movesInPlay,
  type Obstacle,
} from '../../../src/core/scene/collision';
import type { Scene } from '../../../src/core/scene/level';
import { loadSolids } from '../../../src/core/scene/solids';
import { CollisionView } from '../../scene/collisionView';
import { actionItem } from '../../shell/ActionButton';
import { log } from '../../shell/log';
import { catalog, changedFiles, remembered } from '../../shell/view';
import { onSelection } from '../editing/commands';
import type { LevelEditor } from '../editor';
import type { Feature } from '../feature';
import { collisionModelsOf } from '../../scene/models/collisionLoader';

export const COLLISION_KINDS = {
  mesh: { color: '#5fd37a', title: 'Mesh' },
  convex: { color: '#58b4f0', title: 'Convex or simple shape' },
  moving: { color: '#f5a54a', title: 'Moves in play' },
};

export const showsCollision = memoized((_: LevelEditor): Signal<boolean> =>
  remembered('collision', false),
);

const colorOf = (scene: Scene, { shape, entity }: Obstacle): string =>
  COLLISION_KINDS[movesInPlay(scene, entity) ? 'moving' : shape.type === 'mesh' ? 'mesh' : 'convex']
    .color;

const isShown = (editor: LevelEditor): boolean =>
  showsCollision(editor).value && !editor.takeover.value?.exclusive;

/** While it is on, what collides is drawn in place of what is seen. */
function drawCollision(editor: LevelEditor): void {
  const { viewport, scene: drawn } = editor;
  const view = new CollisionView();
  const looks = [
    drawn.entities.field.object,
    drawn.doodads.field.object,
    drawn.cover.field.object,
    drawn.scenery.group,
  ];
  view.object.name = 'collision';
  viewport.scene.add(view.object);
  // Play hides some of these itself, so they leave the scene and keep their own visibility.
  effect(() => {
    if (!isShown(editor)) return;
    viewport.scene.remove(...looks);
    return () => {
      viewport.scene.add(...looks);
      view.show([]);
      viewport.redraw();
    };
  });
  effect(() => {
    if (!isShown(editor)) return;
    const [scene] = [editor.resolved.value, changedFiles.value];
    let isCurrent = true;
    void Promise.all([collisionModelsOf(scene), loadSolids(scene)]).then(([models]) => {
      if (!isCurrent) return;
      view.show(
        builtObstacles(scene, models).map((obstacle) => ({
          shape: obstacle.shape,
          color: colorOf(scene, obstacle),
        })),
      );
      viewport.redraw();
    });
    return () => void (isCurrent = false);
  });
}

export const collision: Feature = (editor) => {
  drawCollision(editor);
  const hasLook = (id: string): boolean =>
    editor.level.entities.has(id) &&
    collidingVisuals(editor.resolved.value.entities.get(id)!.archetype).length > 0;
  const withLooks = (things: readonly Thing[]): Thing[] =>
    things.filter((thing) => tableOf(thing) === 'entities' && hasLook(idOf(thing)));

  async function fitColliders(selected: readonly Thing[]): Promise<void> {
    const things = withLooks(selected);
    if (things.length === 0)
      return log('warning', 'Nothing in the selection has a look to fit a collider to.');
    const boxes = await Promise.all(things.map((thing) => boxOfLook(editor, idOf(thing))));
    editor.edit(`Fit collider of ${describeThings(editor.level, things)}`, (level) =>
      withEntities(
        level,
        things.map(idOf).flatMap((id, at) => {
          const entity = level.entities.get(id);
          return entity && !boxes[at].isEmpty()
            ? [
                [
                  id,
                  withBoxCollider(catalog.value, entity, {
                    min: boxes[at].min.toArray(),
                    max: boxes[at].max.toArray(),
                  }),
                ] as const,
              ]
            : [];
        }),
      ),
    );
  }

  return {
    actions: {
      'overlay.collision': () => (showsCollision(editor).value = !showsCollision(editor).value),
      fitCollider: onSelection(editor, fitColliders),
    },
    menu: () => (withLooks(editor.selection.value).length > 0 ? [actionItem('fitCollider')] : []),
  };
};

/** The box around an entity's look, in its own axes. */
async function boxOfLook({ resolved, scene }: LevelEditor, id: string): Promise<Box3> {
  const box = new Box3();
  for (const visual of collidingVisuals(resolved.value.entities.get(id)!.archetype)) {
    const model = await scene.models.load(visual);
    box.union(model.box.clone().applyMatrix4(new Matrix4().fromArray(matrixOf(visual.transform))));
  }
  return box;
}
