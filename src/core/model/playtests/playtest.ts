import { Type, type Static, type TSchema } from '@sinclair/typebox';
import { findNodeAtLocation, parseTree } from 'jsonc-parser';
import { InputError, type Place } from '../../base/errors';
import type { Path } from '../../records/json';
import { Choice, Reference } from '../../records/schema';
import { lineAndColumn } from '../../base/text';

export const PLAYTEST_SUFFIX = '.playtest.json';

/** An entity's id, or a point on the map as `[x, z]` or `[x, y, z]`. */
export type Spot = string | readonly number[];

const Spot = (description: string): TSchema & { static: Spot } =>
  Type.Unsafe<Spot>({
    type: ['string', 'array'],
    items: { type: 'number' },
    minItems: 2,
    maxItems: 3,
    description: `${description} An entity's id, [x, z] or [x, y, z].`,
    refersTo: 'entities',
  });

const verbs = {
  walkTo: Spot('Walks the player in a straight line to here.'),
  goTo: Spot('Finds the player a way to here, and expects to arrive on that floor.'),
  wait: Type.Number({
    description: 'Stands still for this many seconds.',
    minimum: 0,
    maximum: 3600,
  }),
  hold: Type.Array(Type.Number({ minimum: -1, maximum: 1 }), {
    description:
      'Steers the player in the direction [x, z] for the time in "for", wherever that leads. [0, 0] stands still.',
    minItems: 2,
    maxItems: 2,
  }),
  fire: Type.String({ description: 'Sends this event to the scripts.', widget: 'event' }),
  expectEvent: Type.String({
    description: 'Expects this event to be sent, since it was last expected.',
    widget: 'event',
  }),
  expectVariable: Type.String({
    description:
      'Expects a script or game variable, or a component\'s such as "health.current", to hold "equals".',
  }),
  expectNear: Spot('Expects an entity to come near here. Height counts, except for [x, z].'),
  interact: Reference('entities', { description: 'Uses this entity, once its prompt shows.' }),
  expectLevel: Reference('level', {
    description: 'Expects this level to be open. The ids in later steps are its own.',
  }),
  expectObjective: Type.String({
    description: 'Expects the objective of this name to be complete.',
  }),
  expectOutcome: Choice(['won', 'lost'], { description: 'Expects the game to end this way.' }),
};
export type Verb = keyof typeof verbs;
export const VERBS = Object.keys(verbs) as Verb[];

export const PlaytestStep = Type.Partial(
  Type.Object({
    ...verbs,
    for: Type.Number({
      description: 'How many seconds a "hold" lasts.',
      minimum: 0,
      maximum: 3600,
    }),
    within: Type.Number({
      description:
        'The time limit in seconds: 60 for "walkTo", 300 for "goTo" and 5 for an expectation, unless given.',
      minimum: 0,
      maximum: 3600,
    }),
    run: Type.Boolean({ description: 'Runs instead of walking.' }),
    jump: Type.Boolean({ description: 'Jumps at the start of a walk, or all through a "hold".' }),
    distance: Type.Number({
      description:
        'How near counts as there: 0.5 m for a walk and 2 m for an expectation, unless given.',
      exclusiveMinimum: 0,
    }),
    of: Reference('entities', {
      description:
        'The entity meant. Without it, "expectNear" means the player, "expectVariable" the level, and "fire" everyone.',
    }),
    equals: Type.Unknown({ description: 'The value that "expectVariable" expects.' }),
    payload: Type.Unknown({ description: 'What "fire" sends along.' }),
  }),
  { description: `One of ${VERBS.join(', ')}, with its options.` },
);
export type PlaytestStep = Static<typeof PlaytestStep>;

export const Playtest = Type.Object(
  {
    format: Type.Optional(
      Type.Integer({ description: 'The version of the file format.', minimum: 1, maximum: 1 }),
    ),
    name: Type.Optional(Type.String({ description: 'What the test shows.' })),
    level: Reference('level', {
      description: 'The level, by its path in the levels folder without ".level.json".',
    }),
    seed: Type.Optional(
      Type.Integer({ description: 'The seed of the random numbers.', default: 1 }),
    ),
    start: Type.Optional(Spot('Where the player starts, if not at the player start.')),
    steps: Type.Array(PlaytestStep, {
      description: 'Done in order. The first that fails ends the test.',
      minItems: 1,
    }),
  },
  { title: 'Hillfort play-test' },
);
export type Playtest = Static<typeof Playtest>;

/** What is wrong with a step beyond the types of its values, if anything. */
export function stepProblem(step: PlaytestStep): string | undefined {
  const used = VERBS.filter((verb) => step[verb] !== undefined);
  if (used.length === 0)
    return `This step does nothing. It needs one of ${VERBS.map((verb) => `"${verb}"`).join(', ')}.`;
  if (used.length > 1)
    return `This step has both "${used[0]}" and "${used[1]}". Make two steps of it.`;
  if (used[0] === 'hold' && step.for === undefined) return 'This step has no "for".';
  return used[0] === 'expectVariable' && step.equals === undefined
    ? 'This step has no "equals".'
    : undefined;
}

export const placeIn = (text: string, path: Path): Place =>
  lineAndColumn(text, findNodeAtLocation(parseTree(text)!, [...path])?.offset ?? 0);

export const errorAt = (text: string, path: Path, reason: string): InputError =>
  new InputError(reason, placeIn(text, path));

/** One step a line, so that a recording is easy to trim. */
export function writePlaytest({ steps, ...head }: Playtest): string {
  const inline = (value: unknown): string =>
    JSON.stringify(value, undefined, 1)
      .replace(/([[{])\n */g, '$1')
      .replace(/\n *([\]}])/g, '$1')
      .replace(/\n */g, ' ');
  const fields = Object.entries({ format: 1, ...head })
    .filter(([, value]) => value !== undefined)
    .map(([key, value]) => `  "${key}": ${inline(value)},\n`);
  return `{\n${fields.join('')}  "steps": [\n${steps.map((step) => `    ${inline(step)}`).join(',\n')}\n  ]\n}\n`;
}
