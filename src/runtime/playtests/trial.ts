import { vec3 } from 'gl-matrix';
import type { Vec3 } from '../../core/base';
import type { Spot } from '../../core/model/playtests';
import type { Game } from '../game';
import type { Intent } from '../player';

/** Gives the player's input tick by tick, and in the end what went wrong, if anything did. */
export type StepRoutine = Generator<Intent, string | undefined>;

export interface StepContext {
  readonly game: Game;
  /** The name of the level that is open. */
  readonly level: string;
  /** The events that have been sent and not yet expected. */
  readonly events: string[];
  /** How the play-test expects the game to end. */
  readonly expectedOutcome: 'won' | 'lost';
}

export const rounded = (value: number): number => Math.round(value * 10) / 10;
export const describePoint = ([x, z]: readonly number[]): string =>
  `(${rounded(x)}, ${rounded(z)})`;
export const describeSpot = (spot: Spot): string =>
  typeof spot === 'string' ? `"${spot}"` : describePoint([spot[0], spot.at(-1)!]);
export const missing = ({ level }: Game, id: Spot): string =>
  level.entities.has(String(id))
    ? `${describeSpot(id)} had been destroyed`
    : `there is no entity ${describeSpot(id)}`;

/** Whether the player got from one place to the other in a tick by being teleported. */
export const isTeleport = (from: Vec3, to: Vec3): boolean => vec3.distance(from, to) > 1.5;

export const ending = ({ outcome }: Game): string =>
  outcome
    ? `the game was ${outcome.result}${outcome.message && ` ("${outcome.message}")`}`
    : 'the game was still going';
