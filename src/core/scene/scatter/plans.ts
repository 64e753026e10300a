import { MAX_SCATTERED_DOODADS } from '../../base/limits';
import { memoized } from '../../base/memo';
import { hashText } from '../../base/random';
import { count } from '../../base/words';
import { CELL_SIZE } from '../../model/doodads/cell';
import { chunkAt, maskChannel } from '../../model/heightfield/channel';
import { chunksIn, gridOf, type Grid } from '../../model/heightfield/grid';
import { membersOf, type Member } from '../../model/level/doodadGroups';
import type { Level } from '../../model/level/level';
import { scatterRulesInOrder, type NamedRule } from '../../model/level/scatterRules';
import type { Chunk } from '../../model/terrain/chunk';
import { CHUNK_SIDE } from '../../model/terrain/chunkCodec';
import type { Location } from '../../records/problem';
import { patchSide, reachedDensity } from './pattern';

/** Even patches that stay empty, and the cells of stored doodads under them, take time. */
const MAX_PATCHES = 50_000_000;

/** All that decides what a rule grows, apart from the land. Two that are equal grow the same. */
export interface ScatterPlan extends Omit<NamedRule, 'name' | 'order' | 'group' | 'ignore'> {
  readonly members: readonly Member[];
  /** The earlier rules that it keeps its spacing from. */
  readonly after: readonly string[];
  /** The kinds of stored doodad that its spacing does not count. */
  readonly ignored: readonly string[];
}

export interface ScatterProblem {
  readonly message: string;
  readonly at: Location;
}

/** Those of a group's members that are ever picked. */
export const plantedMembers = (level: Level, group: string): Member[] =>
  membersOf(level.doodadGroups.get(group)).filter(({ share }) => share > 0);

const areaOf = ({ width, depth, spacing }: Grid): number =>
  (width - 1) * (depth - 1) * spacing ** 2;

const isPainted = memoized((chunk: Chunk): boolean => chunk.peek().some((weight) => weight > 0));

/** The area of the chunks in which all of a rule's confining masks are painted. */
function confinedArea(level: Level, grid: Grid, { confine }: NamedRule): number {
  const open = chunksIn(grid).filter((place) =>
    confine.every((mask) => isPainted(chunkAt(level, maskChannel(mask), place))),
  );
  return Math.min(open.length * (CHUNK_SIDE * grid.spacing) ** 2, areaOf(grid));
}

/** The rules that would pass a limit, in their order. They grow nothing. */
export function findScatterProblems(level: Level): ScatterProblem[] {
  const grid = gridOf(level);
  const rules = scatterRulesInOrder(level).filter(({ groundCover }) => !groundCover);
  if (!grid) return [];
  // Masks are decoded only if they can matter.
  const mayExceed =
    rules.reduce((sum, rule) => sum + reachedDensity(rule), 0) * areaOf(grid) >
    MAX_SCATTERED_DOODADS;
  let total = 0;
  return rules.flatMap((rule) => {
    const refuse = (key: string, reason: string): ScatterProblem => ({
      message: `The scatter rule "${rule.name}" ${reason}`,
      at: { table: 'scatterRules', id: rule.id, path: [key] },
    });
    if (areaOf(grid) / Math.min(patchSide(rule.spacing), CELL_SIZE) ** 2 > MAX_PATCHES) {
      return rule.spacing > 0 && rule.spacing < 1
        ? refuse('spacing', 'has too fine a spacing for a terrain this large. Raise it, or use 0.')
        : refuse('group', 'cannot cover a terrain this large. Crop the terrain.');
    }
    if (!mayExceed) return [];
    const amount = Math.round(reachedDensity(rule) * confinedArea(level, grid, rule));
    if (total + amount <= MAX_SCATTERED_DOODADS) {
      total += amount;
      return [];
    }
    const others = total > 0 ? ` after the ${total.toLocaleString('en-US')} of earlier rules` : '';
    return refuse(
      'density',
      `asks for ${count(amount, 'doodad')}${others}, and a level's rules make ${MAX_SCATTERED_DOODADS.toLocaleString('en-US')} at most. Lower its density, confine it, or make it ground cover.`,
    );
  });
}

/** For each rule that can grow anything, in order. */
export function scatterPlans(level: Level): ScatterPlan[] {
  if (!gridOf(level)) return [];
  const refused = new Set(findScatterProblems(level).map(({ at }) => at.id));
  const kindsOf = (group: string): string[] => plantedMembers(level, group).map(({ name }) => name);
  const rules = scatterRulesInOrder(level).filter(
    ({ id, group }) => !refused.has(id) && kindsOf(group).length > 0,
  );
  return rules.map(({ name, order, group, ignore, ...fields }, index) => {
    const keepsClear = fields.spacing > 0 && !fields.groundCover;
    const earlier = rules.slice(0, index).filter(({ groundCover }) => !groundCover);
    // A bush that is moved by hand becomes a stored one, and must still not push a tree away.
    const stronger = new Set([group, ...earlier.map((rule) => rule.group)].flatMap(kindsOf));
    const weaker = new Set([...ignore, ...rules.map((rule) => rule.group)].flatMap(kindsOf));
    return {
      ...fields,
      // Or two rules with one seed would plant on the very same spots.
      seed: hashText(fields.id, fields.seed),
      members: plantedMembers(level, group),
      after: keepsClear ? earlier.map(({ id }) => id) : [],
      ignored: keepsClear ? [...weaker].filter((kind) => !stronger.has(kind)).sort() : [],
    };
  });
}
