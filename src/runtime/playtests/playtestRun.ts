import { vec3 } from 'gl-matrix';
import {
  VERBS,
  type Playtest,
  type PlaytestStep,
  type Verb,
  type Verdict,
} from '../../core/model/playtests';
import { expandedLevel } from '../../core/scene/prefabs';
import { groundHeight } from '../../core/scene/terrain';
import { worldTransform } from '../../core/scene/entities';
import type { OnProgress, Vec3 } from '../../core/base';
import { Game, type GameOptions } from '../game';
import type { Intent } from '../player';
import { isIn, stepKinds } from './steps';
import { isTeleport, type StepRoutine, type StepContext } from './trial';

function startPoint({ start }: Playtest, options: GameOptions): Vec3 | undefined {
  if (start === undefined) return undefined;
  const level = expandedLevel(options.level, options.catalog);
  if (typeof start === 'string')
    return level.entities.has(start) ? worldTransform(level, start).position : undefined;
  return (
    start &&
    (start.length === 3
      ? (start as Vec3)
      : [start[0], groundHeight(level, start[0], start[1]), start[1]])
  );
}

/** Levels that open each other at once would otherwise restart an expectation without end. */
const MAX_LEVELS_PER_STEP = 10;

/** A play-test under way. It is advanced a tick at a time, so that it can also be watched. */
export class PlaytestRun {
  verdict?: Verdict;
  /** The index of the step that is being done. */
  step = 0;
  /** Of the levels before this one. */
  private earlierSeconds = 0;
  private metres = 0;
  private readonly inputs: Generator<Intent, string | undefined>;

  static async start(playtest: Playtest, options: GameOptions): Promise<PlaytestRun> {
    const [events, problems]: string[][] = [[], []];
    const { observer } = options;
    const game = await Game.start({
      ...options,
      seed: playtest.seed,
      start: startPoint(playtest, options),
      observer: {
        ...observer,
        eventSent: (name) => (events.push(name), observer?.eventSent?.(name)),
        problem: (message, at) => (problems.push(message), observer?.problem?.(message, at)),
      },
    });
    const expectedOutcome =
      playtest.steps.find((step) => step.expectOutcome)?.expectOutcome ?? 'won';
    return new PlaytestRun(
      playtest,
      { game, level: playtest.level, events, expectedOutcome },
      problems,
    );
  }

  private constructor(
    readonly playtest: Playtest,
    private trial: StepContext,
    private readonly problems: readonly string[],
  ) {
    this.inputs = this.perform();
  }

  get game(): Game {
    return this.trial.game;
  }

  /** Goes on in the level that is the game's `destination`. */
  async openDestination(): Promise<Game> {
    const { destination, time } = this.game;
    const game = await this.game.openDestination();
    if (game !== this.game) {
      this.earlierSeconds += time;
      this.trial = { ...this.trial, game, level: destination!.level };
    }
    return game;
  }

  tick(): void {
    if (this.verdict || this.game.scripts.isPaused || this.game.destination) return;
    // A script that is missing or had to be stopped fails the test, even if no step would notice.
    if (this.problems.length > 0) return this.conclude(this.problems[0]);
    const { done, value } = this.inputs.next();
    if (done) this.conclude(value);
    else this.play(value);
  }

  private play(intent: Intent): void {
    const { player } = this.game;
    const from = player.feet;
    this.game.tick(intent);
    if (!isTeleport(from, player.feet)) this.metres += vec3.distance(from, player.feet);
  }

  private conclude(message: string | undefined): void {
    this.verdict = {
      passed: !message,
      seconds: this.earlierSeconds + this.game.time,
      metres: Math.round(10 * this.metres) / 10,
      ...(message && { step: this.step, message }),
    };
  }

  /** When a level opens, an expectation starts again there, and any other step is over. */
  private *acrossLevels(verb: Verb, step: PlaytestStep): StepRoutine {
    for (let levels = 0; levels < MAX_LEVELS_PER_STEP; levels++) {
      const { trial } = this;
      for (const doing = stepKinds[verb].perform(trial, step); this.trial === trial;) {
        const { done, value } = doing.next();
        if (done) return value;
        yield value;
      }
      if (verb.startsWith('expect')) continue;
      const next = this.playtest.steps
        .slice(this.step)
        .find(({ expectLevel }) => expectLevel)?.expectLevel;
      const isCutShort = verb.endsWith('To') && !(next && isIn(this.trial, next));
      return isCutShort ? `the level "${this.trial.level}" was opened on the way` : undefined;
    }
    return 'levels kept opening one another';
  }

  private *perform(): Generator<Intent, string | undefined> {
    const { start, steps } = this.playtest;
    if (typeof start === 'string' && !this.game.level.entities.has(start))
      return `There is no entity "${start}" to start at.`;
    for (const [index, step] of steps.entries()) {
      this.step = index;
      const verb = VERBS.find((verb) => step[verb] !== undefined)!;
      const failure = yield* this.acrossLevels(verb, step);
      if (failure) return `Expected ${stepKinds[verb].aim(step)}, but ${failure}.`;
    }
    return undefined;
  }
}

/** Runs a play-test to its end, as fast as it can. `progress` hears what share of its steps is done. */
export async function runPlaytest(
  playtest: Playtest,
  options: GameOptions,
  progress?: OnProgress,
): Promise<Verdict> {
  const run = await PlaytestRun.start(playtest, options);
  try {
    while (!run.verdict) {
      progress?.(run.step / (playtest.steps.length || 1));
      run.tick();
      run.game.world.changed.clear();
      if (run.game.destination) await run.openDestination();
    }
    return run.verdict;
  } finally {
    run.game.dispose();
  }
}
