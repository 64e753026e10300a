import { transformOf, withTransform, type Placed, type Transform } from '../../base/math/transform';
import type { Level } from '../../model/level/level';
import { memoized } from '../../base/memo';
import { gridOf, xOf, zOf } from '../../model/heightfield/grid';
import { compareText } from '../../base/text';
import { CELL_SIZE, DoodadCell, type Doodad } from '../../model/doodads/cell';
import { liftedByGround } from '../entities/placement';

const cellIndex = (coordinate: number): number => Math.floor(coordinate / CELL_SIZE) + 0;

export const cellIdAt = (x: number, z: number): string => `${cellIndex(x)}_${cellIndex(z)}`;

/** The ids of the cells that a rectangle on the map touches. */
export function cellIdsIn(minX: number, minZ: number, maxX: number, maxZ: number): string[] {
  const ids = [];
  for (let z = cellIndex(minZ); z <= cellIndex(maxZ); z++) {
    for (let x = cellIndex(minX); x <= cellIndex(maxX); x++) ids.push(`${x}_${z}`);
  }
  return ids;
}

/** Beyond this many, a line for each empty cell would outweigh the terrain itself. */
const MAX_EMPTY_CELLS = 70_000;

/** Gives each cell over the terrain a line, so that stock Git merges painting in different areas. */
export function withAllCells(level: Level): Level {
  const grid = gridOf(level);
  if (!grid || (grid.width * grid.depth * grid.spacing ** 2) / CELL_SIZE ** 2 > MAX_EMPTY_CELLS)
    return level;
  const ids = cellIdsIn(
    xOf(grid, 0),
    zOf(grid, 0),
    xOf(grid, grid.width - 1),
    zOf(grid, grid.depth - 1),
  );
  return {
    ...level,
    doodads: level.doodads.with(ids.map((id) => [id, level.doodads.get(id) ?? DoodadCell.EMPTY])),
  };
}

/** The order within a cell, which makes its text independent of the order of painting. */
export const compareDoodads = (a: Doodad, b: Doodad): number =>
  a.x - b.x ||
  a.z - b.z ||
  compareText(a.kind, b.kind) ||
  a.y - b.y ||
  a.yaw - b.yaw ||
  a.scale - b.scale ||
  a.pitch - b.pitch ||
  a.roll - b.roll ||
  compareText(a.source, b.source);

export function withDoodadsAdded(level: Level, doodads: Iterable<Doodad>): Level {
  const cells = new Map<string, Doodad[]>();
  for (const doodad of doodads) {
    const id = cellIdAt(doodad.x, doodad.z);
    if (!cells.has(id)) cells.set(id, [...(level.doodads.get(id) ?? [])]);
    cells.get(id)!.push(doodad);
  }
  const packed = [...cells].map(
    ([id, held]) => [id, DoodadCell.of(held.sort(compareDoodads))] as const,
  );
  return { ...level, doodads: level.doodads.with(packed) };
}

/** Removes the doodads that `unwanted` picks, looking only in the given cells. */
export function withDoodadsRemoved(
  level: Level,
  cellIds: Iterable<string>,
  unwanted: (doodad: Doodad, cellId: string) => boolean,
): Level {
  const cells = [...new Set(cellIds)].flatMap((id) => {
    const cell = level.doodads.get(id) ?? DoodadCell.EMPTY;
    const kept = [...cell].filter((doodad) => !unwanted(doodad, id));
    return kept.length < cell.size ? [[id, DoodadCell.of(kept)] as const] : [];
  });
  return { ...level, doodads: level.doodads.with(cells) };
}

const placedOf = ({ x, y, z, yaw, scale, pitch, roll }: Doodad): Required<Placed> => ({
  position: [x, y, z],
  rotation: [pitch, yaw, roll],
  scale: [scale, scale, scale],
});

/** With its height above the ground for y. */
export const storedTransformOf = (doodad: Doodad): Transform => transformOf(placedOf(doodad));

export const doodadTransform = (level: Level, doodad: Doodad): Transform =>
  liftedByGround(level, storedTransformOf(doodad));

/** The reverse of `storedTransformOf`. A doodad has one scale, so it takes that along x. */
export function doodadStandingAt(doodad: Doodad, transform: Transform): Doodad {
  const { position, rotation, scale } = withTransform(placedOf(doodad), transform);
  const [[x, y, z], [pitch, yaw, roll]] = [position, rotation];
  return { ...doodad, x, y, z, pitch, yaw, roll, scale: Math.abs(scale[0]) };
}

const kindCountsOf = memoized(({ kinds }: DoodadCell): Map<string, number> => {
  const counts = new Map<string, number>();
  for (const kind of kinds) counts.set(kind, (counts.get(kind) ?? 0) + 1);
  return counts;
});

/** By kind. Only cells that it has not met before are counted through. */
export function countDoodads(level: Level): Map<string, number> {
  const counts = new Map<string, number>();
  for (const [, cell] of level.doodads) {
    for (const [kind, amount] of kindCountsOf(cell))
      counts.set(kind, (counts.get(kind) ?? 0) + amount);
  }
  return counts;
}
