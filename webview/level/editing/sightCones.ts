import { effect } from '@preact/signals';
import { vec3 } from 'gl-matrix';
import {
  BufferGeometry,
  DoubleSide,
  Float32BufferAttribute,
  Group,
  Mesh,
  MeshBasicMaterial,
} from 'three';
import { compose, memoized, type Transform } from '../../../src/core/base';
import { idOf } from '../../../src/core/edit/things';
import { perception } from '../../../src/core/model/components';
import { seenGround, sightConeOf } from '../../../src/core/scene/characters';
import { builtObstacles, type Obstacle } from '../../../src/core/scene/collision';
import type { SceneEntity } from '../../../src/core/scene/entities';
import { entitiesWith, type Scene } from '../../../src/core/scene/level';
import { loadSolids } from '../../../src/core/scene/solids';
import { collisionModelsOf } from '../../scene/models/collisionLoader';
import type { Feature } from '../feature';
import { stateOf } from './state';

const MAX_CONES = 12;
/** In milliseconds. Cones follow an edit this much later, so that the edit itself stays quick. */
const DELAY = 80;
const LIFT = 0.06;

const [PLAIN, SELECTED] = [0.22, 0.42].map(
  (opacity) =>
    new MeshBasicMaterial({
      color: '#ffd23c',
      opacity,
      transparent: true,
      depthWrite: false,
      side: DoubleSide,
      polygonOffset: true,
      polygonOffsetFactor: -2,
      polygonOffsetUnits: -4,
    }),
);

const obstaclesOf = memoized(async (scene: Scene) => {
  await loadSolids(scene);
  return builtObstacles(scene, await collisionModelsOf(scene));
});

function geometryOf(
  scene: Scene,
  obstacles: readonly Obstacle[],
  { id, archetype }: SceneEntity,
  at: Transform,
): BufferGeometry {
  const corners = archetype
    .ofType(perception)
    .filter(({ fields }) => fields.enabled)
    .map(({ fields, transform }) => sightConeOf(fields, compose(at, transform)))
    .flatMap((cone) => seenGround(scene, obstacles, id, cone))
    .flatMap(([a, b, c, d]) => [a, b, c, a, c, d].flat());
  return new BufferGeometry()
    .setAttribute('position', new Float32BufferAttribute(corners, 3))
    .translate(0, LIFT, 0);
}

/** Tints the ground that the selected and the nearest perception components really see. */
export const sightCones: Feature = (editor) => {
  const { viewport } = editor;
  const state = stateOf(editor);
  const group = Object.assign(new Group(), { name: 'Sight cones' });
  viewport.helpers.add(group);
  let cones = new Map<string, { scene: Scene; world: Transform; mesh: Mesh }>();
  let timer: number | undefined;

  async function redraw(): Promise<void> {
    const scene = editor.resolved.value;
    timer = undefined;
    const selected = new Set(editor.selection.value.map(idOf));
    const { focus, distance } = viewport.rig.pose;
    const reach = state.options.value.helpers === 'selected' ? 0 : 50 + 2 * distance;
    const away = ({ id, source, world }: SceneEntity): number =>
      selected.has(id) || selected.has(source.id) ? -1 : vec3.distance(world.position, focus);
    const lookers = entitiesWith(scene, perception.type)
      .filter((entity) => away(entity) < reach && !state.isHidden.value(entity.id))
      .sort((a, b) => away(a) - away(b))
      .slice(0, MAX_CONES);
    const obstacles = lookers.length > 0 ? await obstaclesOf(scene) : [];
    // An edit meanwhile has asked for a redraw of its own.
    if (scene !== editor.resolved.value) return;
    const last = cones;
    cones = new Map();
    for (const entity of lookers) {
      const { world } = editor.scene.entities.drawn.get(entity.id) ?? entity;
      const known = last.get(entity.id);
      const isFresh = known?.scene === scene && known.world === world;
      const mesh = isFresh ? known.mesh : new Mesh(geometryOf(scene, obstacles, entity, world));
      const material = away(entity) < 0 ? SELECTED : PLAIN;
      if (mesh.material !== material) viewport.redraw();
      mesh.material = material;
      group.add(mesh);
      cones.set(entity.id, { scene, world, mesh });
    }
    for (const [id, { mesh }] of last) {
      if (cones.get(id)?.mesh === mesh) continue;
      mesh.removeFromParent().geometry.dispose();
      viewport.redraw();
    }
  }

  effect(() => {
    // In Play they would show where the guards started, and not where they are.
    group.visible = !editor.takeover.value?.exclusive;
    if (!group.visible) return;
    void [editor.resolved.value, editor.selection.value, viewport.rig.state.value];
    void [state.options.value, state.sketch.value, state.isHidden.value];
    timer ??= window.setTimeout(redraw, DELAY);
  });
  return {};
};
