import { boundsOf } from '../../base/math/plane';
import type { Level } from '../../model/level/level';
import { scramble, seededRandom } from '../../base/random';
import { ruleCellIdsIn } from '../../scene/scatter/ruleCells';
import { falloff, type Brush } from '../brushes/brush';
import { DabTrail } from '../brushes/dabTrail';
import type { Constraint } from '../../model/terrain/constraint';
import { erasingRules } from '../scatter/erasing';
import { draftGesture } from '../tools/draftGesture';
import type { GroundInput, Tool, ToolContext } from '../tools/tool';
import { constraintSampler } from './constraintSampler';
import type { Doodad } from '../../model/doodads/cell';
import { scatterables } from './scatterables';
import { cellIdsIn } from '../../scene/doodads/doodads';
import type { Thing } from '../things/things';
import { Planter, round2, type Mix } from '../../scene/doodads/planter';
import type { Planting } from '../../model/scatter/planting';
import { SpacingGrid } from '../../scene/doodads/spacingGrid';

export interface DoodadBrushOptions {
  readonly brush: Brush;
  readonly mix: Mix;
  readonly planting: Planting;
  readonly constraint: Constraint;
  /** Erases the mix's members, or doodads of every kind, in place of painting. */
  readonly erase?: 'members' | 'all';
  /** Erasing leaves these alone. */
  readonly locked?: ReadonlySet<Thing>;
  readonly seed: number;
}

type Dab = (draft: Level, x: number, z: number) => Level;

/** The distance between dabs, as a share of the radius. */
const DAB_SPACING = 0.12;
/** In metres, and as a share of the radius. These bound the work of a dab when there is no spacing. */
const [SMALLEST_CELL, SMALLEST_SHARE] = [0.5, 1 / 128];

const cellIdsAround = (x: number, z: number, reach: number): string[] =>
  cellIdsIn(x - reach, z - reach, x + reach, z + reach);

const namesOf = ({ members }: Mix): Set<string> => new Set(members.map(({ name }) => name));

/**
 * The cell size of the brush's jittered grid. At full power, each cell gets one try at a doodad.
 */
export const brushCellSize = ({ radius }: Brush, { spacing }: Planting): number =>
  Math.max(spacing, SMALLEST_CELL, radius * SMALLEST_SHARE);

/**
 * Each cell has one spot and one roll for the whole stroke, and is planted once the brush's chance
 * there exceeds the roll. So density depends on power and hardness, and not on the hand's speed.
 */
function painting({ level, catalog }: ToolContext, options: DoodadBrushOptions): Dab {
  const { brush, mix, planting, seed } = options;
  const { radius, power } = brush;
  const scatterable = scatterables[mix.kind];
  const side = brushCellSize(brush, planting);
  const planter = new Planter(level, catalog, mix, planting, seededRandom(seed));
  const weightAt = constraintSampler(level, options.constraint);
  const names = planting.apartFrom === 'all' && mix.kind === 'doodad' ? undefined : namesOf(mix);
  const neighbours = new SpacingGrid(planting.spacing);
  const rules = Array.from(level.scatterRules, ([id]) => id);
  const surveyed = new Set<string>();
  const tried = new Set<number>();

  return (draft, centreX, centreZ) => {
    const reach = radius + planting.spacing;
    const cellIds = [
      ...cellIdsAround(centreX, centreZ, reach),
      ...ruleCellIdsIn(level, rules, boundsOf([[centreX, centreZ]], reach)),
    ].filter((id) => !surveyed.has(id));
    for (const id of cellIds) surveyed.add(id);
    for (const { x, z } of scatterable.spots(level, { cellIds, names })) neighbours.add(x, z);

    const planted: Doodad[] = [];
    for (let row = Math.floor((centreZ - radius) / side); row * side < centreZ + radius; row++) {
      for (
        let column = Math.floor((centreX - radius) / side);
        column * side < centreX + radius;
        column++
      ) {
        const bits = scramble(scramble(scramble(seed) ^ row) + column);
        const roll = bits / 2 ** 32;
        const key = row * 2 ** 26 + column;
        if (roll >= power || tried.has(key)) continue;
        const jitter = scramble(bits + 1);
        const x = round2((column + (jitter & 0xffff) / 2 ** 16) * side);
        const z = round2((row + (jitter >>> 16) / 2 ** 16) * side);
        const chance = power * falloff(brush, Math.hypot(x - centreX, z - centreZ));
        if (roll >= chance || roll >= chance * weightAt(x, z)) continue;
        tried.add(key);
        if (!neighbours.hasRoomAt(x, z)) continue;
        neighbours.add(x, z);
        planted.push(planter.plant(x, z));
      }
    }
    return planted.length > 0 ? scatterable.add(draft, planted) : draft;
  };
}

function erasing(
  { level, catalog }: ToolContext,
  { brush, mix, constraint, erase, locked, seed }: DoodadBrushOptions,
): Dab {
  const names = erase === 'all' && mix.kind === 'doodad' ? undefined : namesOf(mix);
  const isRestricted = Object.keys(constraint).length > 0;
  const weightAt = constraintSampler(level, constraint);
  const isAllowed = (x: number, z: number): boolean => !isRestricted || weightAt(x, z) > 0;
  const fromRules: Dab =
    mix.kind === 'doodad'
      ? erasingRules(level, { radius: brush.radius, names, constraint, isAllowed, seed })
      : (draft) => draft;
  return (draft, centreX, centreZ) =>
    scatterables[mix.kind].remove(
      fromRules(draft, centreX, centreZ),
      { cellIds: cellIdsAround(centreX, centreZ, brush.radius), names, locked },
      ({ x, z }) => Math.hypot(x - centreX, z - centreZ) <= brush.radius && isAllowed(x, z),
      catalog,
    );
}

/** Paints or erases doodads, or entities made from an Object. */
export const doodadBrush: Tool<DoodadBrushOptions> = {
  begin(context, options, start) {
    const { brush, mix, erase } = options;
    const trail = new DabTrail(brush.radius * DAB_SPACING);
    const dab = erase ? erasing(context, options) : painting(context, options);
    const gesture = draftGesture<GroundInput>(
      context,
      `${erase ? 'Erase' : 'Paint'} ${mix.kind === 'doodad' ? 'doodads' : 'Objects'}`,
      (level, input) => trail.advance(input).reduce((draft, [x, z]) => dab(draft, x, z), level),
    );
    gesture.update(start);
    return gesture;
  },
};
