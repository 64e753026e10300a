import type { VNode } from 'preact';
import { idsIn } from '../../../src/core/edit/things';
import { clamp, roundVec3, type Vec3 } from '../../../src/core/base';
import { raycastGround } from '../../../src/core/scene/terrain';
import type { ScreenPoint } from '../../scene/viewport';
import { ActionButton, actionItem } from '../../shell/ActionButton';
import { host } from '../../shell/host';
import { log } from '../../shell/log';
import type { Feature } from '../feature';
import { leavePrefab } from '../prefabs/inPlace';
import { PlayController } from './controller';
import { Hud } from './Hud';

function Toolbar({ play }: { play: PlayController }): VNode {
  const session = play.session.value;
  const halted = session?.status.value?.halt !== undefined;
  return (
    <div class={`toolbar-group ${play.isPlaying ? 'playing' : ''}`}>
      <ActionButton
        id="play"
        icon={play.isPlaying ? 'debug-stop' : 'play'}
        label={play.isPlaying ? 'Stop' : 'Play'}
      />
      {play.isPlaying ? (
        <>
          <ActionButton id="play.pause" icon={halted ? 'debug-continue' : 'debug-pause'} />
          <ActionButton id="play.step" />
          <ActionButton id="play.restart" />
          <ActionButton id="play.slower" />
          <span class="play-speed" title="Play speed">
            {play.speed.value}×
          </span>
          <ActionButton id="play.faster" />
          <ActionButton id="play.camera" pressed={play.viewpoint.value !== 'thirdPerson'} />
          <ActionButton id="play.helpers" pressed={play.showsHelpers.value} />
          <ActionButton
            id="play.saveRecording"
            disabled={!session || session.request.playtest !== undefined}
          />
        </>
      ) : (
        play.trail.points.value.length > 1 && (
          <ActionButton id="play.trail" pressed={play.trail.isShown.value} />
        )
      )}
    </div>
  );
}

/** Playing the level as it is now, with or without the debugger. */
export const play: Feature = (editor) => {
  const controller = new PlayController(editor);
  const { session, speed, showsHelpers, trail } = controller;
  const { viewport } = editor;
  let cursor: ScreenPoint | undefined;
  viewport.canvas.addEventListener('pointermove', (event) => (cursor = event));

  async function begin(start?: Vec3): Promise<unknown> {
    if (editor.store.site.value) return leavePrefab(editor, 'play');
    return (await host.call('hasBreakpoints'))
      ? host.call('runCommand', 'debug', { start })
      : controller.start({ start });
  }

  function beginAtCursor(): unknown {
    const ground = cursor && raycastGround(editor.level, viewport.rayAt(cursor));
    return ground
      ? begin(roundVec3(ground))
      : log('warning', 'Point at the ground to play from there.');
  }

  async function saveRecording(): Promise<unknown> {
    const running = session.value;
    if (!running)
      return log('warning', 'Play the level first. The run so far then becomes a play-test.');
    if (!running.status.value?.halt && !running.game.outcome) running.pause();
    return host.call('saveRecording', await running.recording());
  }

  host.handle({
    play: async (request) => void (await controller.start(request)),
    setBreakpoints: (breakpoints) =>
      void (session.value && (session.value.breakpoints = breakpoints)),
    selectedEntities: () => idsIn(editor.selection.value, 'entities'),
    steer(order) {
      if (order === 'stop') controller.cancel();
      else if (order === 'pause') session.value?.pause();
      else session.value?.resume(order);
    },
  });

  const changeSpeed = (factor: number) => () =>
    (speed.value = clamp(speed.value * factor, 0.25, 8));
  return {
    actions: {
      play: () => (controller.isPlaying ? controller.cancel() : begin()),
      'play.fromCursor': beginAtCursor,
      'play.pause': () =>
        session.value?.status.value?.halt
          ? session.value.resume('continue')
          : session.value?.pause(),
      'play.step': () => session.value?.stepOnce(),
      'play.slower': changeSpeed(0.5),
      'play.faster': changeSpeed(2),
      'play.restart': () => session.value && controller.start(session.value.request),
      'play.camera': () => controller.switchCamera(),
      'play.helpers': () => (showsHelpers.value = !showsHelpers.value),
      'play.saveRecording': saveRecording,
      'play.trail': () => (trail.isShown.value = !trail.isShown.value),
    },
    menu: () => [actionItem('play.fromCursor')],
    Toolbar: () => <Toolbar play={controller} />,
    Overlay: () => <Hud play={controller} />,
  };
};
