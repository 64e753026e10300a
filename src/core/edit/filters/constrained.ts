import { InputError } from '../../base/errors';
import { readSamples, writeSamples } from '../../model/heightfield/channel';
import { gridOf } from '../../model/heightfield/grid';
import { readHeights, writeHeights } from '../../model/heightfield/heights';
import type { Level } from '../../model/level/level';
import { sameValue } from '../../records/json';
import { constraintWeights } from '../../scene/terrain/constraint';
import type { Constraint } from '../../model/terrain/constraint';
import { channelOf } from '../terrain/paintable';

const shapeOf = (level: Level): unknown => {
  const { width, depth, origin, spacing } = gridOf(level) ?? {};
  return [width, depth, origin, spacing];
};

/** Takes back the changes to heights, layers and masks, as far as a constraint does not allow them. */
export function constrained(before: Level, after: Level, constraint: Constraint): Level {
  const shares = constraintWeights(before, constraint);
  if (shares.every((share) => share === 1)) return after;
  if (!sameValue(shapeOf(before), shapeOf(after)))
    throw new InputError("A filter that changes the terrain's size cannot have a constraint.");
  const mixed = (old: ArrayLike<number>, fresh: ArrayLike<number>): Float64Array =>
    Float64Array.from(fresh, (value, index) => old[index] + (value - old[index]) * shares[index]);

  const grid = gridOf(before)!;
  let level = after;
  if (after.heights !== before.heights)
    level = writeHeights(level, mixed(readHeights(before), readHeights(after)));
  for (const table of ['layers', 'masks'] as const) {
    for (const [id] of after[table]) {
      const channel = channelOf(table, id);
      if (after[channel.table] === before[channel.table]) continue;
      const [old, fresh] = [before, after].map((each) => readSamples(each, channel, grid));
      level = writeSamples(level, channel, mixed(old, fresh), grid);
    }
  }
  return level;
}
