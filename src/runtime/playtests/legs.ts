import type { Vec3 } from '../../core/base';
import type { PlaytestStep } from '../../core/model/playtests';
import { STEP, ticksIn } from '../clock';
import type { Intent } from '../player';
import { WALK_LIMIT } from './steps';
import { isTeleport } from './trial';

/** One tick of a run. */
export interface RecordedTick {
  readonly intent: Intent;
  /** The player's feet before the tick, and after it. */
  readonly from: Vec3;
  readonly to: Vec3;
  /** Whether a jump began in it. */
  readonly jumped: boolean;
  /** The entity that the player used in it. */
  readonly used?: string;
  /** The level that was opened after it. */
  readonly opened?: string;
  /** The events that were sent in it for the first time. */
  readonly events: readonly string[];
}

/** A stretch of a run in which the player did one thing. */
export type Leg = readonly RecordedTick[];

/** A turn of more than about 10° begins a new leg. */
const SAME_HEADING = 0.985;
const SHORTEST_WALK = 0.25;
/** Tighter than for a written walk, so that the replay brushes the same triggers. */
const CLOSE_ENOUGH = 0.1;
const SHORTEST_WAIT = 0.2;
/** Getting nowhere for this many ticks is pushing at something, such as a gate that is slow to open. */
const STALL = ticksIn(1);
/** Well within what one step may last. */
const LONGEST_LEG = ticksIn(WALK_LIMIT / 2);

const isMoving = ({ x, z }: Intent): boolean => x !== 0 || z !== 0;
const apart = (a: Vec3, b: Vec3): number => Math.hypot(a[0] - b[0], a[2] - b[2]);
const rounded = (value: number): number => Math.round(value * 100) / 100;
/** Two decimals are enough to give the same ticks again. */
const secondsOf = (ticks: number): number => rounded(ticks * STEP);

function continues(a: Intent, b: Intent): boolean {
  if (!isMoving(a) || !isMoving(b)) return isMoving(a) === isMoving(b);
  return (
    Boolean(a.run) === Boolean(b.run) &&
    (a.x * b.x + a.z * b.z) / Math.hypot(a.x, a.z) / Math.hypot(b.x, b.z) > SAME_HEADING
  );
}

/** For each moment, whether it lies in a stall. */
function stallsOf(run: readonly RecordedTick[]): boolean[] {
  const stalls = run.map(() => false);
  for (let end = STALL; end <= run.length; end++) {
    const [first, last] = [run[end - STALL], run[end - 1]];
    if (
      isMoving(first.intent) &&
      isMoving(last.intent) &&
      apart(first.from, last.to) < CLOSE_ENOUGH
    )
      stalls.fill(true, end - STALL, end);
  }
  return stalls;
}

export function legsOf(run: readonly RecordedTick[]): Leg[] {
  const stalls = stallsOf(run);
  const legs: RecordedTick[][] = [];
  for (const [tick, moment] of run.entries()) {
    const [leg, last] = [legs.at(-1), run[tick - 1]];
    const goesOn =
      leg &&
      leg.length < LONGEST_LEG &&
      !moment.jumped &&
      (moment.used ?? last.used ?? last.opened) === undefined &&
      !isTeleport(last.from, last.to) &&
      continues(leg[0].intent, moment.intent) &&
      (!isMoving(moment.intent) || stalls[tick] === stalls[tick - 1]);
    if (goesOn) leg.push(moment);
    else legs.push([moment]);
  }
  return legs;
}

export const arrivalAt = (feet: Vec3): PlaytestStep => ({ expectNear: feet.map(rounded) });

/** The very input, tick for tick. */
export function exactSteps(leg: Leg): PlaytestStep[] {
  if (leg[0].used !== undefined) return [{ interact: leg[0].used }];
  const keyOf = ({ x, z, run, jump }: Intent): string => `${x} ${z} ${!run} ${!jump}`;
  const spans: { intent: Intent; ticks: number }[] = [];
  for (const { intent } of leg) {
    const span = spans.at(-1);
    if (span && keyOf(span.intent) === keyOf(intent)) span.ticks++;
    else spans.push({ intent, ticks: 1 });
  }
  return spans.map(({ intent: { x, z, run, jump }, ticks }) =>
    x === 0 && z === 0 && !jump
      ? { wait: secondsOf(ticks) }
      : { hold: [x, z], for: secondsOf(ticks), ...(run && { run }), ...(jump && { jump }) },
  );
}

/**
 * Says where the player went, which still holds after small edits, or else what was pressed.
 * `endsGame` is for the leg in which the game was won or lost.
 */
export function tolerantSteps(leg: Leg, endsGame: boolean): PlaytestStep[] {
  const [{ intent, jumped, from }, last] = [leg[0], leg.at(-1)!];
  if (last.used !== undefined) return exactSteps(leg);
  const wasTeleported = isTeleport(last.from, last.to);
  if (!isMoving(intent) && !jumped && !wasTeleported)
    return leg.length * STEP < SHORTEST_WAIT ? [] : exactSteps(leg);
  const walkTo = ([x, , z]: Vec3, beyond = 0): PlaytestStep => ({
    walkTo: [rounded(x + beyond * intent.x), rounded(z + beyond * intent.z)],
    distance: CLOSE_ENOUGH,
    ...(intent.run && { run: true }),
    ...(jumped && { jump: true }),
  });
  if (wasTeleported) {
    // It happened at the very edge of a trigger, so the replay keeps going a little longer.
    const margin = Array.from({ length: 4 }, () => last);
    return [...exactSteps([...leg, ...margin]), arrivalAt(last.to)];
  }
  if (!isMoving(intent) || apart(from, last.to) < SHORTEST_WALK) return exactSteps(leg);
  // A game also ends, or a level opens, at a trigger's edge, so such a walk aims a metre past it.
  return [walkTo(last.to, Number(endsGame || last.opened !== undefined))];
}
