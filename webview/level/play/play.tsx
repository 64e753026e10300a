import { Mesh, MeshLambertMaterial, CapsuleGeometry } from 'three';
import { DEGREES, RADIANS } from '../../../src/core/math/scalar';
import { add, rotated, type Vec3 } from '../../../src/core/math/transform';
import { groundHeight } from '../../../src/core/terrain/ground';
import { findPlayerStart, Game, STEP, type Intent } from '../../../src/runtime';
import { EntityView } from '../../scene/entityView';
import { ActionButton } from '../../shell/ActionButton';
import { catalog } from '../../shell/view';
import type { LevelEditor } from '../editor';
import type { Feature } from '../feature';

/** Plays the level as it is now, until the returned function is called. */
async function startPlaying(editor: LevelEditor): Promise<() => void> {
  const { viewport, scene, level } = editor;
  const { rig } = viewport;
  const pose = rig.pose;
  const start = findPlayerStart(level, catalog.value);
  const [x, , z] = pose.focus;
  const game = await Game.start(
    level,
    catalog.value,
    start?.position ?? [x, groundHeight(level, x, z), z],
  );

  const figure = new Mesh(
    new CapsuleGeometry(0.35, 1.1).translate(0, 0.9, 0),
    new MeshLambertMaterial({ color: '#e8603c' }),
  );
  figure.castShadow = true;
  const entities = new EntityView(scene.models, catalog.value, 'game');
  entities.show(level);
  viewport.scene.add(figure, entities.field.object);
  viewport.helpers.visible = scene.entities.field.object.visible = false;

  const held = new Set<string>();
  const listening = new AbortController();
  const key = (event: KeyboardEvent): void => {
    if (event.ctrlKey || event.metaKey || event.altKey || /^(Escape|F\d+)$/.test(event.key)) return;
    event.stopPropagation();
    if (event.type === 'keydown') held.add(event.code);
    else held.delete(event.code);
  };
  for (const type of ['keydown', 'keyup'] as const)
    window.addEventListener(type, key, { capture: true, signal: listening.signal });
  const intent = (): Intent => {
    const [right, back] = [
      Number(held.has('KeyD')) - Number(held.has('KeyA')),
      Number(held.has('KeyS')) - Number(held.has('KeyW')),
    ];
    const [sin, cos] = [Math.sin, Math.cos].map(
      (of) => of(rig.pose.yaw * RADIANS) / (Math.hypot(right, back) || 1),
    );
    return {
      x: right * cos + back * sin,
      z: back * cos - right * sin,
      run: held.has('ShiftLeft'),
      jump: held.has('Space'),
    };
  };

  const behind: Vec3 = start ? rotated([0, 0, 1], start.quaternion) : rig.toWorld([0, 0, 1]);
  let owed = 0;
  const stops = [
    viewport.beforeDraw((sight) => entities.field.prepare(sight)),
    viewport.animate((seconds) => {
      for (owed += seconds; owed >= STEP; owed -= STEP) game.tick(intent());
      figure.position.set(...game.player.feet);
      rig.set({ focus: add(game.player.feet, [0, 1.5, 0]) });
    }),
  ];
  rig.set({
    distance: 7,
    pitch: -18,
    yaw: Math.atan2(behind[0], behind[2]) * DEGREES,
    orthographic: false,
  });
  viewport.canvas.focus();

  return () => {
    for (const stop of stops) stop();
    listening.abort();
    game.dispose();
    entities.field.clear();
    viewport.scene.remove(figure, entities.field.object);
    figure.geometry.dispose();
    viewport.helpers.visible = scene.entities.field.object.visible = true;
    rig.set({ orthographic: false, ...pose });
  };
}

export const play: Feature = (editor) => {
  function begin(): Promise<unknown> {
    const playing = startPlaying(editor);
    editor.takeover.value = {
      exclusive: true,
      hints: () => [
        ['WASD', 'walk'],
        ['Shift', 'run'],
        ['Space', 'jump'],
        ['Drag', 'look'],
        ['Esc', 'stop'],
      ],
      press(start) {
        let last = start;
        const update = (pointer: typeof start): void => {
          editor.viewport.rig.orbit(
            (last.clientX - pointer.clientX) * 0.3,
            (last.clientY - pointer.clientY) * 0.3,
          );
          last = pointer;
        };
        return { update, end: () => undefined, cancel: () => undefined };
      },
      cancel: () =>
        void playing.then((stop) => stop()).finally(() => (editor.takeover.value = undefined)),
    };
    return playing;
  }
  return {
    actions: { play: () => (editor.takeover.value ? editor.takeover.value.cancel() : begin()) },
    Toolbar() {
      const playing = editor.takeover.value?.exclusive;
      return (
        <div class="toolbar-group">
          <ActionButton
            id="play"
            icon={playing ? 'debug-stop' : 'play'}
            label={playing ? 'Stop' : 'Play'}
          />
        </div>
      );
    },
  };
};
