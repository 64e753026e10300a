import { Type } from '@sinclair/typebox';
import { InputError } from '../../base/errors';
import { scatterFields } from '../../model/scatter/sections';
import { defineFilter } from './filter';
import type { Level } from '../../model/level/level';
import { hashText, seededRandom } from '../../base/random';
import { Reference } from '../../records/schema';
import { gridOf, xOf, zOf, type Grid } from '../../model/heightfield/grid';
import { count, didYouMean } from '../../base/words';
import { constraintSampler } from '../doodads/constraintSampler';
import { CELL_SIZE, type Doodad } from '../../model/doodads/cell';
import { withDoodadsAdded, withDoodadsRemoved } from '../../scene/doodads/doodads';
import { groupName, groupsByName, membersOf } from '../../model/level/doodadGroups';
import { Planter, round2 } from '../../scene/doodads/planter';
import { Planting } from '../../model/scatter/planting';
import { SpacingGrid } from '../../scene/doodads/spacingGrid';

/** More would not fit into the largest file that can be read. */
const MAX_DOODADS = 4_000_000;
/** A cell counts as full once this many spots in a row have had no room. */
const FULL_AFTER = 200;

/** By id or by name, since the editor's ids are not for typing. */
function findGroup(level: Level, wanted: string): string {
  const ids = groupsByName(level);
  const names = ids.map((id) => groupName(level, id));
  const id = ids.includes(wanted)
    ? wanted
    : ids[names.findIndex((name) => name.toLowerCase() === wanted.toLowerCase())];
  if (id !== undefined) return id;
  const hints =
    ids.length === 0
      ? ' Make one with the Doodads tool.'
      : didYouMean(wanted, [...ids, ...names]) ||
        ` It has ${names.map((name) => `"${name}"`).join(', ')}.`;
  throw new InputError(`The level has no doodad group "${wanted}".${hints}`);
}

/** The parts of the doodad cells that lie over the terrain, along one axis. */
function strips(from: number, to: number): { start: number; length: number }[] {
  const found = [];
  for (let start = from, end; start < to; start = end) {
    end = Math.min((Math.floor(start / CELL_SIZE) + 1) * CELL_SIZE, to);
    found.push({ start, length: end - start });
  }
  return found;
}

function checkAmount({ width, depth, spacing }: Grid, density: number): void {
  const amount = Math.round(density * (width - 1) * (depth - 1) * spacing ** 2);
  if (amount <= MAX_DOODADS) return;
  throw new InputError(
    `A density of ${density} asks for ${count(amount, 'doodad')}, and a fill places ${MAX_DOODADS.toLocaleString('en-US')} at most. Lower the density.`,
  );
}

export const scatter = defineFilter({
  id: 'scatter',
  title: 'Scatter doodads',
  description: 'Covers the map with doodads from a group.',
  params: Type.Object({
    group: Reference('doodadGroups', { description: 'The group, by its id or name.' }),
    ...scatterFields,
    replace: Type.Boolean({
      description: "First removes the group's earlier fill, as far as the masks allow.",
      default: true,
    }),
    ...Planting.properties,
  }),

  run(
    level,
    { group: wanted = '', density, seed, replace, ...planting },
    { constraint, catalog, progress },
  ) {
    const grid = gridOf(level);
    if (!grid) throw new InputError('This level has no terrain to cover.');
    const group = findGroup(level, wanted);
    const members = membersOf(level.doodadGroups.get(group));
    if (!members.some(({ share }) => share > 0))
      throw new InputError(
        `The group "${groupName(level, group)}" has no member with a weight above 0.`,
      );
    checkAmount(grid, density);

    // Only masks shield the old fill: a narrower slope or height must thin it out, not add to it.
    const unmasked = constraintSampler(level, {
      protect: constraint.protect,
      confine: constraint.confine,
    });
    const isMasked = constraint.protect?.length || constraint.confine?.length;
    const filled = [...level.doodads].filter(
      ([, { sources }]) => replace && sources.includes(group),
    );
    const cleared = withDoodadsRemoved(
      level,
      filled.map(([id]) => id),
      ({ source, x, z }) => source === group && (!isMasked || unmasked(x, z) > 0),
    );

    const neighbours = new SpacingGrid(planting.spacing);
    const names = new Set(members.map(({ name }) => name));
    let earlier = 0;
    for (const [, cell] of cleared.doodads) {
      for (const { kind, x, z, source } of cell) {
        if (planting.apartFrom === 'all' || names.has(kind)) neighbours.add(x, z);
        if (source === group && !replace) earlier++;
      }
    }

    // A fill that adds to an earlier one must not land on the very same spots.
    const random = seededRandom(hashText(`${group}/${earlier}`, seed));
    const planter = new Planter(
      level,
      catalog,
      { kind: 'doodad', members },
      planting,
      random,
      group,
    );
    const weightAt = constraintSampler(level, constraint);
    const columns = strips(xOf(grid, 0), xOf(grid, grid.width - 1));
    const rows = strips(zOf(grid, 0), zOf(grid, grid.depth - 1));
    const planted: Doodad[] = [];
    let owed = 0.5;
    for (const [done, row] of rows.entries()) {
      for (const column of columns) {
        owed += density * column.length * row.length;
        for (let misses = 0; owed >= 1 && misses < FULL_AFTER;) {
          const x = round2(column.start + random() * column.length);
          const z = round2(row.start + random() * row.length);
          if (!neighbours.hasRoomAt(x, z)) {
            misses++;
            continue;
          }
          owed--;
          misses = 0;
          if (random() >= weightAt(x, z)) continue;
          neighbours.add(x, z);
          planted.push(planter.plant(x, z));
        }
        owed %= 1;
      }
      progress((done + 1) / rows.length);
    }
    return withDoodadsAdded(cleared, planted);
  },
});
