import { isWithinBounds, type MapBounds } from '../../base/math/plane';
import { DoodadCell, STRIDE, type Doodad } from '../../model/doodads/cell';
import { gridOf, grown, intersect } from '../../model/heightfield/grid';
import type { Level } from '../../model/level/level';
import { sameValue } from '../../records/json';
import type { Table } from '../../records/table';
import { cellIdsIn } from '../doodads/doodads';
import type { SceneCell } from '../doodads/sceneCell';
import { SpacingGrid } from '../doodads/spacingGrid';
import { habitatIn, reachOf } from './habitat';
import type { Land } from './land';
import { isSpotOf } from './pattern';
import { scatterPlans, type ScatterPlan } from './plans';
import { areaOfRegion, chunksAround, cornersOf, ruleCellId, ruleCellIdsIn } from './ruleCells';
import { sow } from './sow';
import { changesBetween, chunksNear, type StalePart } from './staleChunks';

/** The squares along each side of a chunk's `SpacingGrid`. */
const SQUARES = 32;

/** A land's doodads together with those of its rules, as records and as the scene's cells. */
export interface Growth {
  readonly land: Land;
  readonly plans: readonly ScatterPlan[];
  readonly records: Table<DoodadCell>;
  readonly cells: Table<SceneCell>;
}

/** The stored doodads, and those of earlier rules, that a rule keeps its spacing from in an area. */
function neighboursIn(
  level: Level,
  records: Table<DoodadCell>,
  { spacing, apartFrom, members, after, ignored }: ScatterPlan,
  area: MapBounds,
): SpacingGrid | undefined {
  let neighbours: SpacingGrid | undefined;
  const cellIds = [
    ...cellIdsIn(area.minX, area.minZ, area.maxX, area.maxZ),
    ...ruleCellIdsIn(level, after, area),
  ];
  for (const id of cellIds) {
    const { kinds, numbers } = records.get(id) ?? DoodadCell.EMPTY;
    for (let index = 0; index < kinds.length; index++) {
      const x = numbers[index * STRIDE];
      const z = numbers[index * STRIDE + 2];
      if (!isWithinBounds(area, x, z) || ignored.includes(kinds[index])) continue;
      if (apartFrom === 'all' || members.some(({ name }) => name === kinds[index]))
        (neighbours ??= new SpacingGrid(spacing, SQUARES)).add(x, z);
    }
  }
  return neighbours;
}

function sowPart(
  land: Land,
  records: Table<DoodadCell>,
  plan: ScatterPlan,
  { place, region }: StalePart,
): Doodad[] {
  const grid = gridOf(land.level)!;
  // With a margin, a spot on the part's edge reads the same samples as it does in the whole chunk.
  const habitat = habitatIn(land, plan, intersect(grown(grid, region, 1), cornersOf(grid, place)));
  if (!habitat) return [];
  const neighbours =
    plan.spacing > 0 &&
    neighboursIn(land.level, records, plan, areaOfRegion(grid, region, plan.spacing));
  return sow(
    land,
    plan,
    areaOfRegion(grid, region),
    neighbours ? (x, z) => (neighbours.hasRoomAt(x, z) ? habitat(x, z) : 0) : habitat,
  );
}

/** A rule's cell with one part grown again. It is sorted, so it does not show which parts those were. */
function growChunk(
  land: Land,
  records: Table<DoodadCell>,
  plan: ScatterPlan,
  part: StalePart,
): DoodadCell | undefined {
  const area = areaOfRegion(gridOf(land.level)!, part.region);
  const doodads = sowPart(land, records, plan, part);
  for (const old of records.get(ruleCellId(plan.id, part.place)) ?? [])
    if (!isSpotOf(area, old.x, old.z)) doodads.push(old);
  doodads.sort((a, b) => a.z - b.z || a.x - b.x);
  return doodads.length > 0 ? DoodadCell.of(doodads) : undefined;
}

/** `mixed` with the edits between two versions of a table, or else a copy of its own lineage. */
const following = <T>(
  mixed: Table<T> | undefined,
  old: Table<T> | undefined,
  next: Table<T>,
): Table<T> =>
  mixed && old
    ? mixed.with(old.diff(next, Object.is).map(({ id, after }) => [id, after]))
    : next.map((record) => record);

/** Given an earlier growth with the same catalog, only the land near the edit between them grows again. */
export function grow(land: Land, earlier?: Growth): Growth {
  const grid = gridOf(land.level);
  const last = earlier && gridOf(earlier.land.level) === grid ? earlier : undefined;
  const plans = scatterPlans(land.level).filter(({ groundCover }) => !groundCover);
  let records = following(last?.records, last?.land.level.doodads, land.level.doodads);
  let cells = following(last?.cells, last?.land.doodads, land.doodads);
  if (!grid) return { land, plans, records, cells };

  for (const { id } of last?.plans ?? []) {
    if (plans.some((plan) => plan.id === id)) continue;
    const gone = chunksAround(grid, grid).map(
      (place) => [ruleCellId(id, place), undefined] as const,
    );
    [records, cells] = [records.with(gone), cells.with(gone)];
  }

  const { ground = [], all = [] } = last ? changesBetween(last.land, land, plans) : {};
  const onMovedGround = chunksNear(grid, ground, 0);
  /** How far the edit reaches into each rule so far, in samples. */
  const reaches = new Map<string, number>();
  for (const plan of plans) {
    const spacing = Math.ceil(plan.spacing / grid.spacing);
    const reach = last?.plans.some((old) => sameValue(old, plan))
      ? Math.max(
          reachOf(plan, grid),
          spacing,
          ...plan.after.map((id) => reaches.get(id)! + 1 + spacing),
        )
      : Infinity;
    reaches.set(plan.id, reach);
    const stale = reach < Infinity ? chunksNear(grid, all, reach) : chunksNear(grid, [grid], 0);
    const renewed: [string, DoodadCell | undefined][] = [];
    for (const [chunk, part] of stale) {
      const id = ruleCellId(plan.id, part.place);
      const [old, cell] = [records.get(id), growChunk(land, records, plan, part)];
      if (!sameValue(old, cell)) renewed.push([id, cell]);
      else if (onMovedGround.has(chunk)) renewed.push([id, old]);
    }
    records = records.with(renewed);
    cells = cells.with(
      renewed.map(([id, doodads]) => [
        id,
        doodads && { doodads, source: { table: 'doodads', id } },
      ]),
    );
  }
  return { land, plans, records, cells };
}
