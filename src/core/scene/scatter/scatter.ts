import type { Level } from '../../model/level/level';
import { grow, type Growth } from './growth';
import type { Land } from './land';

/** What a scene with scatter rules keeps, so that the next one can build on it. */
export interface Scatter<L extends Land> {
  /** The scene without the rules' doodads. */
  readonly land: L;
  /** The growth of this scene or, until its doodads are read, of the last one whose were. */
  latest(): Growth | undefined;
}

/**
 * A scene whose `doodads` and `level.doodads` also hold the cells of its scatter rules. They grow when
 * first read, so that the game and the checks, which never look at them, do not pay for a forest.
 */
export function withScatter<L extends Land>(land: L, last?: Scatter<L>): L {
  if (land.level.scatterRules.size === 0) return land;
  let latest = last?.land.catalog === land.catalog ? last.latest() : undefined;
  const grown = (): Growth => (latest?.land === land ? latest : (latest = grow(land, latest)));
  const scatter: Scatter<L> = { land, latest: () => latest };
  return {
    ...land,
    scatter,
    level: {
      ...land.level,
      get doodads() {
        return grown().records;
      },
    },
    get doodads() {
      return grown().cells;
    },
  };
}

/** A scene's level with other graph nodes. Spreading it would read its doodads, and so grow them. */
export const withGraphNodes = (level: Level, graphNodes: Level['graphNodes']): Level =>
  Object.defineProperties({} as Level, {
    ...Object.getOwnPropertyDescriptors(level),
    graphNodes: { value: graphNodes, enumerable: true },
  });
