import { emptyCatalog } from '../../src/core/model/catalog/catalog';
import { gridOf, regionAround, xOf, zOf } from '../../src/core/model/heightfield/grid';
import { readHeights, writeHeights } from '../../src/core/model/heightfield/heights';
import { Table } from '../../src/core/records/table';
import { resolveScene } from '../../src/core/scene/level/scene';
import { ruleCellsOf } from '../../src/core/scene/scatter/ruleCells';
import { flatLevel } from './headlessEditor';

const GROUPS = {
  forest: { members: { pine: 3, birch: 1 } },
  shrubs: { members: { bush: 1 } },
  meadow: { members: { grass: 4, flowers: 1 } },
};

/** With the groups `forest`, `shrubs` and `meadow`. */
export const ruledLevel = (rules, land = flatLevel(129)) => ({
  ...land,
  doodadGroups: Table.of(Object.entries(GROUPS)),
  scatterRules: Table.of(Object.entries(rules)),
});

export const sceneOf = (level, last?) => resolveScene(level, emptyCatalog, last);

export const grownIn = (scene, rule) => ruleCellsOf(scene.level, rule).flatMap((cell) => [...cell]);

export const grown = (level, rule) => grownIn(sceneOf(level), rule);

/** One line for each doodad, without its source, in an order that makes lists comparable. */
export const linesOf = (doodads) =>
  doodads.map(({ source, ...doodad }) => Object.values(doodad).join(' ')).sort();

/** Every doodad of a level's scene, stored or grown. */
export const allLinesOf = (level) =>
  linesOf([...sceneOf(level).level.doodads].flatMap(([, cell]) => [...cell]));

/** Calls `change` for the samples within a circle, with the share of the way from its rim to its centre. */
export function withinCircle(level, read, write, [x, z, radius], change) {
  const grid = gridOf(level);
  const region = regionAround(grid, x, z, radius);
  const values = Float64Array.from(read(level, region), (value, at) => {
    const east = xOf(grid, region.column + (at % region.width)) - x;
    const south = zOf(grid, region.row + Math.floor(at / region.width)) - z;
    const inward = 1 - Math.hypot(east, south) / radius;
    return inward > 0 ? change(value, inward) : value;
  });
  return write(level, values, region);
}

export const withCone = (level, circle, height) =>
  withinCircle(level, readHeights, writeHeights, circle, (old, inward) => old + inward * height);
