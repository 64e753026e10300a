import { Type, type TProperties } from '@sinclair/typebox';
import { InputError } from '../../../base/errors';
import { derivedId } from '../../../base/ids';
import type { Level } from '../../../model/level/level';
import { clamp, lerp } from '../../../base/math/scalar';
import type { Pin } from '../../../model/nodes/nodeDefinition';
import { own } from '../../../records/json';
import { Choice, Color } from '../../../records/schema';
import {
  FULL_WEIGHT,
  HEIGHTS,
  readSamples,
  WATER,
  writeSamples,
  type Channel,
} from '../../../model/heightfield/channel';
import {
  readHeights,
  readPaintedWater,
  writeHeights,
  writePaintedWater,
} from '../../../model/heightfield/heights';
import { channelOf, findPaintable, withPaintable } from '../../terrain/paintable';
import { OWNER_ID } from '../../../model/terrain/sections';
import {
  defineNode,
  field,
  metres,
  type Bound,
  type GeneratorNode,
  type Result,
  type Writer,
} from '../generatorNode';

const BLENDS = {
  replace: (_: number, value: number) => value,
  add: (old: number, value: number) => old + value,
  subtract: (old: number, value: number) => old - value,
  multiply: (old: number, value: number) => old * value,
  min: Math.min,
  max: Math.max,
};
type Blend = keyof typeof BLENDS;

const blend = Choice(Object.keys(BLENDS), {
  description: 'How the value is combined with what the level has.',
  default: 'replace',
});

const amount = (description: string): Pin =>
  field('amount', 1, { description, minimum: 0, maximum: 1 });
const AMOUNT = amount('How far it takes effect, from 0 to 1.');

const output = (
  node: Pick<GeneratorNode, 'type' | 'title' | 'description' | 'titleOf' | 'writer'>,
  inputs: readonly Pin[],
  settings: TProperties = {},
): GeneratorNode =>
  defineNode({
    ...node,
    category: 'Outputs',
    settings: Type.Object({ ...settings, blend }),
    inputs,
    outputs: [],
  });

/** Blends a result into an array, in place. */
function blended(node: Bound, old: Float64Array, { values, shares }: Result): Float64Array {
  const combine = BLENDS[node.setting<Blend>('blend')];
  for (let i = 0; i < old.length; i++) {
    if (shares[i] > 0) old[i] = lerp(old[i], combine(old[i], values[i]), shares[i]);
  }
  return old;
}

const heightOutput = output(
  {
    type: 'heightOutput',
    title: 'Write Height',
    description: "Writes the terrain's heights.",
    writer: (node) => ({
      level: node.level,
      channel: HEIGHTS,
      write: (level, result) =>
        writeHeights(
          level,
          blended(node, readHeights(level, result.region), result),
          result.region,
        ),
    }),
  },
  [metres('value', 0, 'The height.'), AMOUNT],
);

/** A surface that was blended in part would slope, so water is written wholly or not at all. */
function writeWater(node: Bound, level: Level, { region, values, shares }: Result): Level {
  const mode = node.setting<Blend>('blend');
  const water = readPaintedWater(level, region);
  const heights = mode === 'add' ? readHeights(level, region) : undefined;
  for (let i = 0; i < water.length; i++) {
    if (shares[i] < 0.5) continue;
    if (!Number.isNaN(water[i]) || mode === 'replace') water[i] = BLENDS[mode](water[i], values[i]);
    else if (mode === 'max') water[i] = values[i];
    else if (heights && values[i] > 0) water[i] = heights[i] + values[i];
  }
  return writePaintedWater(level, water, region);
}

const waterOutput = output(
  {
    type: 'waterOutput',
    title: 'Write Water',
    description:
      'Writes the height of the water, which shows where it is above the ground. On dry land, Add starts from the ground, and Subtract, Multiply and Min do nothing.',
    writer: (node) => ({
      level: node.level,
      channel: WATER,
      write: writeWater.bind(undefined, node),
    }),
  },
  [
    metres('value', 0, 'The height of the surface.'),
    amount('It is written where this is at least 0.5.'),
  ],
);

function writeWeights(node: Bound, channel: Channel, level: Level, result: Result): Level {
  const weights = new Float64Array(readSamples(level, channel, result.region));
  for (let i = 0; i < weights.length; i++) weights[i] /= FULL_WEIGHT;
  blended(node, weights, result);
  for (let i = 0; i < weights.length; i++) weights[i] = clamp(weights[i], 0, 1) * FULL_WEIGHT;
  return writeSamples(level, channel, weights, result.region);
}

function painting(
  kind: 'layer' | 'mask',
  title: string,
  usual: string,
  color: string,
): GeneratorNode {
  const table = `${kind}s` as const;
  function writer(node: Bound): Writer {
    const name = node.setting<string>(kind).trim();
    if (name === '') throw new InputError(`It needs the name of a ${kind}.`);
    const id =
      findPaintable(node.level, table, name) ??
      (OWNER_ID.test(name) ? name.toLowerCase() : derivedId(name));
    const level = withPaintable(node.level, table, id, { name, color: node.setting('color') });
    const channel = channelOf(table, id);
    return { level, channel, write: writeWeights.bind(undefined, node, channel) };
  }
  return output(
    {
      type: `${kind}Output`,
      title,
      description: `Writes the strength of a ${kind}, which is added to the level if it is missing.`,
      titleOf: ({ values }) => `${title}: ${own(values, kind) ?? usual}`,
      writer,
    },
    [field('value', 1, { description: 'From 0 to 1.' }), AMOUNT],
    {
      [kind]: Type.String({ description: 'Its name or id.', default: usual }),
      color: Color({
        description: `The colour of the ${kind}, if it has to be added.`,
        default: color,
      }),
    },
  );
}

export const outputNodes = [
  heightOutput,
  waterOutput,
  painting('layer', 'Write Layer', 'Rock', '#868078'),
  painting('mask', 'Write Mask', 'Generated', '#ff5a5a'),
];
