import { clamp, type Vec3 } from '../../core/base';
import type { Playtest, PlaytestStep } from '../../core/model/playtests';
import { ticksIn } from '../clock';
import type { Game, GameOptions } from '../game';
import type { Intent } from '../player';
import { arrivalAt, exactSteps, legsOf, tolerantSteps, type Leg, type RecordedTick } from './legs';
import { runPlaytest } from './playtestRun';

export type Recording = Omit<Playtest, 'level'>;

const MAX_TRIES = 6;
/**
 * The ticks that all trial replays together may take, so that a long recording is still saved
 * promptly.
 */
const TRIAL_TICKS = ticksIn(600);

const expectationsOf = (leg: Leg): PlaytestStep[] =>
  leg.flatMap(({ events, opened }) => [
    ...(opened === undefined ? [] : [{ expectLevel: opened }]),
    ...events.map((expectEvent) => ({ expectEvent })),
  ]);

/** Notes a run, and turns it into a play-test that is known to replay. */
export class Recorder {
  /** By tick. */
  private readonly notes: (Omit<RecordedTick, 'to' | 'events'> &
    Partial<Pick<RecordedTick, 'to'>>)[] = [];
  /** The ticks of the levels before this one. */
  private earlier = 0;
  /** The tick in which each event was first sent. */
  private readonly events = new Map<string, number>();

  /** Call it before each tick, with that tick's input. */
  note({ player, ticks, interactions }: Game, intent: Intent): void {
    const jumped = Boolean(intent.jump) && player.canJump;
    const used = intent.interact ? interactions.offered?.actor.id : undefined;
    this.notes[this.earlier + ticks] = { intent, from: player.feet, jumped, used };
  }

  /** `to` is where the player left the level before. */
  levelOpened(opened: string, to: Vec3): void {
    const last = this.notes.pop();
    if (last) this.earlier = this.notes.push({ ...last, to, opened });
  }

  eventSent(name: string): void {
    if (!this.events.has(name)) this.events.set(name, Math.max(0, this.notes.length - 1));
  }

  /**
   * The run so far. It is tried on the options that the game was started with, and where it does
   * not replay, exact input takes the place of walks: first in that leg, and then from the start.
   */
  async recording(game: Game, options: GameOptions): Promise<Recording> {
    const { seed, start } = options;
    const [{ outcome }, ticks] = [game, this.earlier + game.ticks];
    const legs = legsOf(this.ticksOf(game));
    const ending: PlaytestStep = outcome
      ? { expectOutcome: outcome.result }
      : arrivalAt(game.player.feet);
    const stepsByLeg = (isExact: (leg: number) => boolean): PlaytestStep[][] =>
      legs.map((leg, index) => [
        ...(isExact(index)
          ? exactSteps(leg)
          : tolerantSteps(leg, Boolean(outcome) && index === legs.length - 1)),
        ...expectationsOf(leg),
      ]);
    const recordingOf = (steps: PlaytestStep[][]): Recording => ({
      seed,
      start,
      steps: [...steps.flat(), ending],
    });

    const exact = new Set<number>();
    for (let tries = clamp(Math.floor(TRIAL_TICKS / ticks), 1, MAX_TRIES); tries > 0; tries--) {
      const steps = stepsByLeg((leg) => exact.has(leg));
      const recording = recordingOf(steps);
      const { passed, step } = await runPlaytest(
        { level: '', ...recording },
        { ...options, observer: {} },
      );
      if (passed) return recording;
      const failed = steps.flatMap((own, leg) => own.map(() => leg))[step!] ?? legs.length - 1;
      const first = exact.has(failed) || tries <= 2 ? 0 : failed;
      for (let leg = first; leg <= failed; leg++) exact.add(leg);
    }
    // The same input from the start gives the same run, so this needs no trial.
    return recordingOf(stepsByLeg(() => true));
  }

  private ticksOf({ player, ticks }: Game): RecordedTick[] {
    const moments = this.notes.slice(0, this.earlier + ticks).map((note, tick) => ({
      ...note,
      to: note.to ?? this.notes[tick + 1]?.from ?? player.feet,
      events: [] as string[],
    }));
    for (const [name, tick] of this.events) moments[tick]?.events.push(name);
    return moments;
  }
}
