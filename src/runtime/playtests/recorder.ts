import { add } from '../../core/base';
import type { PlaytestStep } from '../../core/model/playtests';
import { STEP } from '../clock';
import type { Game } from '../game';
import type { Intent } from '../player';

/** A turn of more than about 10° begins a new leg. */
const SAME_HEADING = 0.985;
const SHORTEST_LEG = 0.6;
/** Tighter than for a written walk, so that the replay brushes the same triggers. */
const CLOSE_ENOUGH = 0.1;
const SHORTEST_WAIT = 0.2;

const rounded = (value: number): number => Math.round(value * 100) / 100;

/** Turns a run into the steps of a play-test: straight legs, waits, the events sent and the outcome. */
export class Recorder {
  private readonly steps: PlaytestStep[] = [];
  private readonly events = new Set<string>();
  private leg?: { intent: Intent; from: readonly number[]; ticks: number };
  private last: readonly number[] = [];

  /** Call it before each tick, with that tick's input. */
  note({ player }: Game, intent: Intent): void {
    this.last = player.feet;
    const jump = Boolean(intent.jump && player.isOnGround);
    if (this.leg && (jump || !continues(this.leg.intent, intent))) this.endLeg();
    this.leg ??= { intent: { ...intent, jump }, from: this.last, ticks: 0 };
    this.leg.ticks++;
  }

  eventSent(name: string): void {
    this.events.add(name);
  }

  stepsSoFar({ player, outcome }: Game): PlaytestStep[] {
    // The game ended at the very edge of a trigger, so the replay aims a little beyond.
    const { x: east = 0, z: south = 0 } = (outcome && this.leg?.intent) ?? {};
    this.last = add(player.feet, [east, 0, south]);
    this.endLeg();
    const [x, , z] = this.last.map(rounded);
    return [
      ...this.steps,
      ...[...this.events].map((expectEvent) => ({ expectEvent })),
      outcome ? { expectOutcome: outcome.result } : { expectNear: [x, z] },
    ];
  }

  private endLeg(): void {
    if (!this.leg) return;
    const { intent, from, ticks } = this.leg;
    const [x, , z] = this.last;
    this.leg = undefined;
    if (Math.hypot(x - from[0], z - from[2]) >= SHORTEST_LEG && isMoving(intent)) {
      this.steps.push({
        walkTo: [rounded(x), rounded(z)],
        distance: CLOSE_ENOUGH,
        ...(intent.run && { run: true }),
        ...(intent.jump && { jump: true }),
      });
    } else if (ticks * STEP >= SHORTEST_WAIT) {
      this.steps.push({ wait: rounded(ticks * STEP) });
    }
  }
}

const isMoving = ({ x, z }: Intent): boolean => x !== 0 || z !== 0;

function continues(a: Intent, b: Intent): boolean {
  if (!isMoving(a) || !isMoving(b)) return isMoving(a) === isMoving(b);
  return (
    Boolean(a.run) === Boolean(b.run) &&
    (a.x * b.x + a.z * b.z) / Math.hypot(a.x, a.z) / Math.hypot(b.x, b.z) > SAME_HEADING
  );
}
