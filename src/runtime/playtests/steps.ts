import { foldName } from '../../core/base';
import type { PlaytestStep, Spot, Verb } from '../../core/model/playtests';
import { sameValue, type Json } from '../../core/records';
import { asText } from '../../core/model/scripts';
import { STEP, ticksIn } from '../clock';
import type { Game } from '../game';
import { NAMED_FILES, pathOfName } from '../../core/model/references';
import { INTERACT } from '../missions/interactions';
import { STAND_STILL } from '../player';
import { goTo } from './goTo';
import {
  describePoint,
  describeSpot,
  ending,
  isTeleport,
  missing,
  rounded,
  type StepRoutine,
  type StepContext,
} from './trial';

export const WALK_LIMIT = 60;
const EXPECT_LIMIT = 5;
const [WALK_NEAR, EXPECT_NEAR] = [0.5, 2];
/** A walk that gets no closer for this many seconds is blocked. A gate has time to open meanwhile. */
const PATIENCE = 4;

/** x and z, or `undefined` for an entity that does not exist. */
export function pointOf({ world }: Game, spot: Spot): [number, number] | undefined {
  const point = typeof spot === 'string' ? world.actors.get(spot)?.transform.position : spot;
  return point && [point[0], point.at(-1)!];
}

/** The y of a spot. `undefined` for `[x, z]`. */
const heightOf = ({ world }: Game, spot: Spot): number | undefined =>
  typeof spot === 'string'
    ? world.poseOf(spot)!.position[1]
    : spot.length === 3
      ? spot[1]
      : undefined;

function* walk(
  { game, expectedOutcome }: StepContext,
  { walkTo, run, jump, within = WALK_LIMIT, distance = WALK_NEAR }: PlaytestStep,
): StepRoutine {
  const { player } = game;
  const began = game.time;
  let best = { away: Infinity, time: began };
  let last = { away: Infinity, feet: player.feet };
  player.obstacle = undefined;
  for (;;) {
    const goal = pointOf(game, walkTo!);
    const [x, , z] = player.feet;
    // A pickup is gone, and a teleporter left behind, before the player reaches its middle.
    const hasMet = typeof walkTo === 'string' && player.met.has(walkTo);
    if (hasMet && (!goal || isTeleport(last.feet, player.feet))) return undefined;
    if (!goal && last.away <= EXPECT_NEAR) return undefined;
    if (!goal)
      return last.away < Infinity
        ? `it was destroyed while the player was ${rounded(last.away)} m away`
        : missing(game, walkTo!);
    const away = Math.hypot(goal[0] - x, goal[1] - z);
    last = { away, feet: player.feet };
    const bumped = typeof walkTo === 'string' && player.isTouching(walkTo);
    // A walk into the trigger that ends the game is over before it reaches the middle.
    if (bumped || game.outcome?.result === expectedOutcome) return undefined;
    // Dropping past a place is not reaching it, so the player has to land first.
    if (away <= distance) {
      if (!player.isFalling) return undefined;
      if (game.outcome || game.time - began >= within)
        return `the player fell at ${describePoint([x, z])}, and ${game.outcome ? ending(game) : `had not landed after ${within} s`}`;
      yield STAND_STILL;
      continue;
    }
    const where = `at ${describePoint([x, z])}, ${rounded(away)} m short`;
    if (away < best.away - 0.05) best = { away, time: game.time };
    if (game.outcome) return `${ending(game)} ${where}`;
    if (game.time - best.time > PATIENCE)
      return `the player was blocked${player.obstacle ? ` by ${player.obstacle}` : ''} ${where}`;
    if (game.time - began >= within) return `after ${within} s the player was still ${where}`;
    yield {
      x: (goal[0] - x) / away,
      z: (goal[1] - z) / away,
      run,
      jump: jump && game.time - began < 10 * STEP,
    };
  }
}

/**
 * Waits until `instead` returns nothing. Until then it describes the actual state, for the failure
 * message.
 */
function* expect(
  { game }: StepContext,
  { within = EXPECT_LIMIT }: PlaytestStep,
  instead: () => string | undefined,
): StepRoutine {
  for (let left = ticksIn(within); instead() !== undefined && left > 0 && !game.outcome; left--)
    yield STAND_STILL;
  const found = instead();
  const ended = game.outcome && found !== ending(game) ? `, and ${ending(game)}` : '';
  return found && `${game.outcome ? '' : `after ${within} s `}${found}${ended}`;
}

function variableOf(
  { scripts, world, mission }: Game,
  owner: string,
  name: string,
): Json | undefined {
  const instance = [...scripts.instances].find(
    (each) => each.owner === owner && each.storeOf(name),
  );
  const [component, variable] = name.split('.');
  if (instance) return instance.storeOf(name)!.get(name);
  return owner === '' ? mission.variables.get(name) : world.getVariable(owner, component, variable);
}

const isClose = (a: unknown, b: unknown): boolean =>
  typeof a === 'number' && typeof b === 'number' ? Math.abs(a - b) < 1e-4 : sameValue(a, b);

/** A level may be named by its path. */
export function isIn({ game, level }: StepContext, name: string): boolean {
  const [open, wanted] = [level, name].map((each) =>
    foldName(pathOfName(game.catalog.config, NAMED_FILES.level, each) ?? each),
  );
  return open === wanted;
}

interface StepKind {
  /** The words after "Expected" in a failure message. */
  aim(step: PlaytestStep): string;
  perform(trial: StepContext, step: PlaytestStep): StepRoutine;
}

export const stepKinds: Readonly<Record<Verb, StepKind>> = {
  walkTo: { aim: ({ walkTo }) => `the player to reach ${describeSpot(walkTo!)}`, perform: walk },

  goTo: { aim: (step) => `the player to reach ${describeSpot(step.goTo!)}`, perform: goTo },

  wait: {
    aim: ({ wait }) => `to wait ${wait} s`,
    *perform({ game }, { wait }) {
      for (let left = ticksIn(wait!); left > 0 && !game.outcome; left--) yield STAND_STILL;
      return undefined;
    },
  },

  hold: {
    aim: () => 'to hold the controls',
    *perform({ game }, { hold, for: seconds, run, jump }) {
      const [x, z] = hold!;
      for (let left = ticksIn(seconds!); left > 0 && !game.outcome; left--)
        yield { x, z, run, jump };
      return undefined;
    },
  },

  fire: {
    aim: ({ fire }) => `to send "${fire}"`,
    *perform({ game }, { fire, payload, of }) {
      if (of !== undefined && !game.world.actors.has(of)) return missing(game, of);
      game.send(fire!, payload as Json | undefined, of);
      yield STAND_STILL;
      return undefined;
    },
  },

  expectEvent: {
    aim: ({ expectEvent }) => `the event "${expectEvent}"`,
    *perform(trial, step) {
      const { events } = trial;
      const others = (): string => [...new Set(events)].map((name) => `"${name}"`).join(', ');
      const instead = (): string | undefined =>
        events.includes(step.expectEvent!)
          ? undefined
          : events.length > 0
            ? `only ${others()} had been sent`
            : 'no event had been sent';
      const failure = yield* expect(trial, step, instead);
      if (!failure) events.splice(events.indexOf(step.expectEvent!), 1);
      return failure;
    },
  },

  expectVariable: {
    aim: ({ expectVariable, of, equals }) =>
      `"${expectVariable}" of ${of ? `"${of}"` : 'the level'} to be ${JSON.stringify(equals)}`,
    perform: (trial, step) =>
      expect(trial, step, () => {
        const { of = '', expectVariable, equals } = step;
        if (of !== '' && !trial.game.world.actors.has(of)) return missing(trial.game, of);
        const value = variableOf(trial.game, of, expectVariable!);
        if (value === undefined) return 'there was no such variable';
        return isClose(value, equals)
          ? undefined
          : `it was ${typeof value === 'string' ? `"${value}"` : asText(value)}`;
      }),
  },

  expectNear: {
    aim: ({ expectNear, of, distance = EXPECT_NEAR }) =>
      `${of ? `"${of}"` : 'the player'} within ${distance} m of ${describeSpot(expectNear!)}`,
    perform: (trial, step) =>
      expect(trial, step, () => {
        const { expectNear, of = trial.game.world.playerId, distance = EXPECT_NEAR } = step;
        const [at, goal] = [pointOf(trial.game, of), pointOf(trial.game, expectNear!)];
        if (!at || !goal) return missing(trial.game, at ? expectNear! : of);
        const own = heightOf(trial.game, of)!;
        const height = own - (heightOf(trial.game, expectNear!) ?? own);
        const away = Math.hypot(at[0] - goal[0], height, at[1] - goal[1]);
        const side =
          rounded(height) === 0
            ? ''
            : ` and ${rounded(Math.abs(height))} m ${height > 0 ? 'higher' : 'lower'}`;
        return away <= distance
          ? undefined
          : `it was ${rounded(away)} m away, at ${describePoint(at)}${side}`;
      }),
  },

  interact: {
    aim: ({ interact }) => `to use "${interact}"`,
    *perform(trial, step) {
      const [{ game }, id] = [trial, step.interact!];
      if (!game.world.actors.has(id)) return missing(game, id);
      const failure = yield* expect(trial, step, () =>
        game.outcome ? ending(game) : game.interactions.obstacleTo(id),
      );
      if (!failure) yield INTERACT;
      return failure;
    },
  },

  expectLevel: {
    aim: ({ expectLevel }) => `the level "${expectLevel}"`,
    perform: (trial, step) =>
      expect(trial, step, () =>
        isIn(trial, step.expectLevel!) ? undefined : `the player was in "${trial.level}"`,
      ),
  },

  expectObjective: {
    aim: ({ expectObjective }) => `the objective "${expectObjective}" to be complete`,
    perform: (trial, step) =>
      expect(trial, step, () => {
        const objective = trial.game.mission.objectives.get(step.expectObjective!);
        if (!objective) return 'there was no such objective';
        return objective.isDone ? undefined : 'it was not complete';
      }),
  },

  expectOutcome: {
    aim: ({ expectOutcome }) => `the game to be ${expectOutcome}`,
    perform: (trial, step) =>
      expect(trial, step, () =>
        trial.game.outcome?.result === step.expectOutcome ? undefined : ending(trial.game),
      ),
  },
};
