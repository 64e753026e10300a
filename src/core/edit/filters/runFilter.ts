import { InputError } from '../../base/errors';
import type { Level } from '../../model/level/level';
import { megabytes } from '../../base/limits';
import { withDefaults } from '../../records/schema';
import type { Constraint } from '../../model/terrain/constraint';
import { gridOf } from '../../model/heightfield/grid';
import { findPaintable } from '../terrain/paintable';
import { didYouMean, titleOf } from '../../base/words';
import type { Filter, FilterContext, FilterParams, Oversize } from './filter';

/** A mistyped mask would protect nothing, so it is an error. */
function withMaskIds(level: Level, constraint: Constraint): Constraint {
  const idOf = (name: string): string => {
    const id = findPaintable(level, 'masks', name);
    if (id !== undefined) return id;
    const known = level.masks.sorted().map(([id, mask]) => mask.name || id);
    throw new InputError(`There is no mask "${name}".${didYouMean(name, known)}`);
  };
  const { protect, confine } = constraint;
  return { ...constraint, protect: protect?.map(idOf), confine: confine?.map(idOf) };
}

/** What keeps a filter from running with these parameters, if anything does. */
export function filterObstacle(
  filter: Filter,
  level: Level,
  params: FilterParams,
): string | undefined {
  if (!filter.withoutTerrain && !gridOf(level))
    return `${filter.title} needs a terrain, and this level has none.`;
  const filled = withDefaults(filter.params, params);
  const missing = filter.params.required?.find((key) => (filled[key] ?? '') === '');
  const field = missing && (filter.params.properties[missing].title ?? titleOf(missing));
  return field && `Set "${field}" first.`;
}

export const describeOversize = ({ bytes }: Pick<Oversize, 'bytes'>, limit: number): string =>
  `The level would take about ${megabytes(bytes)}, and the limit is ${megabytes(limit)}.`;

/** The one way that the editor and the command line run a filter, so that both get the same bytes. */
export async function runFilter(
  filter: Filter,
  level: Level,
  params: FilterParams,
  context: FilterContext,
): Promise<Level> {
  const obstacle = filterObstacle(filter, level, params);
  if (obstacle) throw new InputError(obstacle);
  const constraint = filter.unconstrained ? {} : withMaskIds(level, context.constraint);
  return filter.run(level, withDefaults(filter.params, params), { ...context, constraint });
}
