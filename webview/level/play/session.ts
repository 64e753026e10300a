import { signal } from '@preact/signals';
import { vec3 } from 'gl-matrix';
import type { Vec3 } from '../../../src/core/base';
import { canSpawn } from '../../../src/core/io/models';
import type { PlayNews, PlayRequest } from '../../../src/core/protocol';
import { scriptFormat, type Script } from '../../../src/core/model/nodes';
import type { StepMode, Verdict } from '../../../src/core/model/playtests';
import { RecordText } from '../../../src/core/records';
import {
  Game,
  STEP,
  type GameOptions,
  type Objective,
  type Outcome,
} from '../../../src/runtime/play';
import { PlaytestRun } from '../../../src/runtime/playtests/playtestRun';
import { Recorder, type Recording } from '../../../src/runtime/playtests/recorder';
import { ScriptDebugger } from '../../../src/runtime/scripts/debugger';
import { levelFormat } from '../../../src/core/model/level';
import { INTERACT } from '../../../src/runtime/missions/interactions';
import type { Destination } from '../../../src/runtime/play';
import { resolveScene } from '../../../src/core/scene/level';
import { host } from '../../shell/host';
import { log } from '../../shell/log';
import { catalog } from '../../shell/view';
import { collisionModelsOf } from '../../scene/models/collisionLoader';
import type { LevelEditor } from '../editor';
import type { Viewpoint } from '../../../src/core/model/components';
import { ChaseCamera } from '../../../src/three/play/chaseCamera';
import { GameView } from '../../../src/three/play/gameView';
import { Keys } from '../../../src/three/play/keys';
import { takeKeyForPlay } from './playKeys';

/** What the screen shows over the game. */
export interface Status {
  /** Whole seconds: those left if there is a limit, else those played. */
  readonly clock: number;
  readonly countsDown: boolean;
  /** From 0 to 100. */
  readonly health: number;
  readonly messages: readonly string[];
  readonly objectives: readonly Objective[];
  /** What E would use. */
  readonly prompt?: string;
  readonly outcome?: Outcome;
  readonly verdict?: Verdict;
  /** Why time stands still, if it does. */
  readonly halt?: string;
}

export interface PlaySettings {
  readonly speed: { readonly value: number };
  readonly viewpoint: { readonly value: Viewpoint };
}

const tell = (news: PlayNews): void => host.tell('played', news);
/** A script that prints on every tick must not drown the consoles. */
const MAX_LINES_PER_FRAME = 40;

/** One run of the level, from Play or Restart until Stop. */
export class PlaySession {
  readonly status = signal<Status | undefined>(undefined);
  readonly paused = signal(false);
  readonly trail: Vec3[] = [];
  private readonly recorder = new Recorder();
  game!: Game;
  camera!: ChaseCamera;
  private readonly keys = new Keys(takeKeyForPlay);
  private readonly firedWires = new Map<string, readonly [string, string]>();
  private options!: GameOptions;
  private hasProblems = false;
  private playtest?: PlaytestRun;
  private debugger!: ScriptDebugger;
  private view!: GameView;
  private stopAnimating?: () => void;
  /** Settles once the next level has been opened. */
  private openingLevel?: Promise<void>;
  private isDisposed = false;
  private owed = 0;
  private lines = 0;

  static async start(
    editor: LevelEditor,
    request: PlayRequest,
    settings: PlaySettings,
  ): Promise<PlaySession> {
    const session = new PlaySession(editor, request, settings);
    try {
      await session.load();
      return session;
    } catch (error) {
      session.keys.dispose();
      throw error;
    }
  }

  private constructor(
    private readonly editor: LevelEditor,
    public request: PlayRequest,
    private readonly settings: PlaySettings,
  ) {}

  set breakpoints(breakpoints: PlayRequest['breakpoints']) {
    this.request = { ...this.request, breakpoints };
    this.debugger.breakpoints = new Map(breakpoints);
  }

  pause(): void {
    this.paused.value = true;
    tell({ kind: 'stopped', stop: { reason: 'pause', frames: [], wires: [] } });
    this.refresh();
  }

  /** Goes on from a pause or a breakpoint. A step from a pause runs until the next node. */
  resume(stride: StepMode): void {
    this.paused.value = false;
    tell({ kind: 'resumed' });
    this.debugger.resume(stride);
    this.afterScripts();
    this.refresh();
    this.editor.viewport.canvas.focus();
  }

  stepOnce(): void {
    if (this.game.scripts.isPaused) return this.resume('over');
    if (!this.paused.value) this.pause();
    this.tick();
    this.refresh();
  }

  recording(): Promise<Recording> {
    if (this.hasProblems)
      log('warning', 'This play-test will fail until the errors of this run are fixed.');
    return this.recorder.recording(this.game, this.options);
  }

  /** Draws the game as it is now, and keeps frames coming only while time passes. */
  refresh(): void {
    const { game, playtest } = this;
    this.camera.follow(this.settings.viewpoint.value);
    this.view.update(this.paused.peek() || game.scripts.isPaused);
    this.lines = 0;
    if (this.firedWires.size > 0)
      tell({ kind: 'wiresFired', wires: [...this.firedWires.values()] });
    this.firedWires.clear();
    const status: Status = {
      clock: game.timeLeft === undefined ? Math.floor(game.time) : Math.ceil(game.timeLeft),
      countsDown: game.timeLeft !== undefined,
      health: Math.ceil(game.player.health * 100),
      messages: game.messages.map(({ text }) => text),
      objectives: [...game.mission.objectives.values()],
      prompt: game.outcome ? undefined : game.prompt,
      outcome: game.outcome,
      verdict: playtest?.verdict,
      halt: game.scripts.isPaused
        ? `Stopped at ${game.scripts.stack.at(-1)!.node.compiled.title}`
        : this.paused.value
          ? 'Paused'
          : undefined,
    };
    if (JSON.stringify(status) !== JSON.stringify(this.status.peek())) this.status.value = status;
    if (this.isRunning) {
      this.stopAnimating ??= this.editor.viewport.animate((seconds) => this.advance(seconds));
    } else {
      this.stopAnimating?.();
      this.stopAnimating = undefined;
    }
  }

  dispose(): void {
    this.stopAnimating?.();
    this.isDisposed = true;
    for (const part of [this.keys, this.view]) part.dispose();
    this.editor.visited.value = undefined;
    void Promise.resolve(this.openingLevel).then(() => this.game.dispose());
  }

  private get isRunning(): boolean {
    const isOver = this.playtest ? this.playtest.verdict : this.game.outcome;
    return !isOver && !this.openingLevel && !this.paused.peek() && !this.game.scripts.isPaused;
  }

  private async load(): Promise<void> {
    const { editor, request } = this;
    const { texts, problems } = await host.call('scriptsForPlay');
    for (const problem of problems) this.output(problem, true);
    const scripts = new Map<string, Script>(
      texts.map(([name, text]) => [name, new RecordText(scriptFormat, text).doc]),
    );
    const options: GameOptions = {
      level: editor.store.file.doc.value,
      catalog: catalog.value,
      scripts,
      collisionModels: await collisionModelsOf(editor.resolved.value, canSpawn(scripts.values())),
      start: request.start,
      seed: request.seed,
      openLevel: async (name) => {
        const level = new RecordText(levelFormat, await host.call('levelForPlay', name)).doc;
        const scene = resolveScene(level, catalog.value);
        return {
          level,
          collisionModels: await collisionModelsOf(scene, canSpawn(scripts.values())),
        };
      },
      observer: {
        printed: (text, { script }) => this.output(text, false, script),
        problem: (message, at) => {
          this.hasProblems = true;
          this.output(message, true, at?.script);
        },
        eventSent: (name) => this.recorder.eventSent(name),
        wireFired: (script, wire) => this.firedWires.set(`${wire} ${script}`, [script, wire]),
      },
    };
    this.options = options;
    this.playtest = request.playtest && (await PlaytestRun.start(request.playtest, options));
    this.game = this.playtest?.game ?? (await Game.start(options));
    this.showGame();
  }

  private showGame(): void {
    const { editor } = this;
    this.debugger = new ScriptDebugger(this.game);
    this.breakpoints = this.request.breakpoints;
    this.camera = new ChaseCamera(editor.viewport.rig, this.game, (ray) =>
      editor.scene.pickables.get('doodads')!.pick(ray),
    );
    this.view = new GameView(editor.scene, this.game);
    this.refresh();
  }

  private async openDestination({ level }: Destination): Promise<void> {
    const left = this.game;
    const feet = left.player.feet;
    this.game = await (this.playtest ?? left).openDestination();
    this.openingLevel = undefined;
    if (this.isDisposed) return;
    if (this.game === left) return this.refresh();
    this.recorder.levelOpened(level, feet);
    this.view.dispose();
    this.editor.visited.value = this.game.scene;
    this.showGame();
  }

  private output(text: string, isProblem: boolean, script?: string): void {
    if (!isProblem && ++this.lines > MAX_LINES_PER_FRAME) return;
    log(
      isProblem ? 'error' : 'plain',
      text,
      script === undefined ? undefined : () => host.tell('runCommand', 'openScript', script),
    );
    tell({ kind: 'output', text, isProblem });
  }

  private advance(seconds: number): void {
    for (this.owed += seconds * this.settings.speed.value; this.owed >= STEP; this.owed -= STEP) {
      if (this.isRunning) this.tick();
    }
    this.refresh();
  }

  private tick(): void {
    const { game, playtest, trail } = this;
    if (this.openingLevel) return;
    if (playtest) {
      playtest.tick();
      if (playtest.verdict) tell({ kind: 'judged', verdict: playtest.verdict });
    } else if (!game.outcome) {
      const keyed = this.keys.intent(this.camera.angles.yaw);
      // Standing still for that tick, as the play-test step does, lets a recording replay exactly.
      const intent = keyed.interact && game.prompt !== undefined ? INTERACT : keyed;
      this.recorder.note(game, intent);
      game.tick(intent);
    }
    const hasMoved = trail.length === 0 || vec3.distance(trail.at(-1)!, game.player.feet) > 0.5;
    if (hasMoved && !this.editor.visited.peek()) trail.push(game.player.feet);
    this.afterScripts();
  }

  private afterScripts(): void {
    const [{ stop }, { destination }] = [this.debugger, this.game];
    if (destination && !this.playtest?.verdict)
      this.openingLevel ??= this.openDestination(destination);
    if (!stop) return;
    this.keys.release();
    tell({ kind: 'stopped', stop });
  }
}
