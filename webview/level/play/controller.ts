import { effect, signal, untracked } from '@preact/signals';
import { messageOf } from '../../../src/core/base';
import type { PlayRequest } from '../../../src/core/protocol';
import type { Gesture } from '../../../src/core/edit/tools';
import type { Pose } from '../../scene/cameraRig';
import { host } from '../../shell/host';
import { log } from '../../shell/log';
import type { Hint } from '../../shell/Shell';
import { remembered } from '../../shell/view';
import type { LevelEditor, Takeover } from '../editor';
import type { Pointer } from '../pointer';
import { VIEWPOINTS, type Viewpoint } from '../../../src/core/model/components';
import { PlaySession } from './session';
import { Trail } from './trail';

const HINTS: readonly Hint[] = [
  ['WASD', 'walk'],
  ['Shift', 'run'],
  ['Space', 'jump'],
  ['E', 'use'],
  ['Drag', 'look'],
  ['C', 'camera'],
  ['P', 'pause'],
  ['R', 'restart'],
  ['Esc', 'stop'],
];

/** Takes the view over for play, and gives it back as it was. */
export class PlayController implements Takeover {
  readonly exclusive = true;
  /** Absent while it loads. */
  readonly session = signal<PlaySession | undefined>(undefined);
  readonly speed = signal(1);
  /** For the levels whose player start names no camera. */
  private readonly preferred = remembered<Viewpoint>('playCamera', 'thirdPerson');
  readonly viewpoint = signal(this.preferred.peek());
  readonly showsHelpers = signal(false);
  readonly trail: Trail;
  private editingPose?: Pose;
  /** Starts and stops take their turns, so that a stop during loading is not lost. */
  private turn: Promise<unknown> = Promise.resolve();

  constructor(private readonly editor: LevelEditor) {
    this.trail = new Trail(editor.viewport);
    effect(() => {
      editor.viewport.helpers.visible = !this.isPlaying || this.showsHelpers.value;
      editor.viewport.redraw();
    });
    this.viewpoint.subscribe(() => untracked(() => this.session.value?.refresh()));
  }

  get isPlaying(): boolean {
    return this.editor.takeover.value === this;
  }

  /** Starts afresh, also while playing. */
  start(request: PlayRequest): Promise<unknown> {
    return this.inTurn(async () => {
      const { editor } = this;
      this.endSession();
      const isRestart = this.isPlaying;
      if (!isRestart) editor.takeover.value?.cancel();
      this.editingPose ??= editor.viewport.rig.pose;
      editor.takeover.value = this;
      try {
        this.session.value = await PlaySession.start(editor, request, this);
        const { view = this.preferred.value } = this.session.value.game.player.fields;
        if (!isRestart) this.viewpoint.value = view;
        editor.viewport.canvas.focus();
      } catch (error) {
        log('error', `Play could not start: ${messageOf(error)}`);
        this.giveBack();
      }
    });
  }

  switchCamera(): void {
    const next = VIEWPOINTS[(VIEWPOINTS.indexOf(this.viewpoint.value) + 1) % VIEWPOINTS.length];
    this.viewpoint.value = this.preferred.value = next;
  }

  cancel(): void {
    void this.inTurn(() => this.isPlaying && this.giveBack());
  }

  hints(): readonly Hint[] {
    return HINTS;
  }

  press(start: Pointer): Gesture<Pointer> {
    let last = start;
    const update = (pointer: Pointer): void => {
      this.session.value?.camera.turn(
        pointer.clientX - last.clientX,
        pointer.clientY - last.clientY,
      );
      this.session.value?.refresh();
      last = pointer;
    };
    return { update, end: () => undefined, cancel: () => undefined };
  }

  wheel({ deltaY }: WheelEvent): boolean {
    this.session.value?.camera.zoomBy(Math.exp(deltaY * 0.001));
    this.session.value?.refresh();
    return true;
  }

  private inTurn(job: () => unknown): Promise<unknown> {
    return (this.turn = this.turn.then(job, job));
  }

  private endSession(): void {
    const session = this.session.value;
    this.session.value = undefined;
    if (session) this.trail.points.value = session.trail;
    session?.dispose();
    if (session) host.tell('played', { kind: 'resumed' });
  }

  private giveBack(): void {
    this.endSession();
    this.editor.viewport.rig.set({ orthographic: false, ...this.editingPose });
    this.editingPose = this.editor.takeover.value = undefined;
    host.tell('played', { kind: 'ended' });
  }
}
