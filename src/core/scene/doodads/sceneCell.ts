import { isIdPath } from '../../base/ids';
import { boundsOf, overlap, type MapBounds } from '../../base/math/plane';
import { RADIANS } from '../../base/math/scalar';
import { matrixOf, quaternionOf, type Transform } from '../../base/math/transform';
import { memoized } from '../../base/memo';
import { DoodadCell, STRIDE } from '../../model/doodads/cell';
import type { Level } from '../../model/level/level';
import type { RecordRef } from '../../records/change';
import { Table } from '../../records/table';
import { sourceOfId } from '../entities/source';
import { courseIndexOf } from '../graphs/courseIndex';
import { clearedAt } from '../graphs/courses';
import { heightFinderOf } from '../terrain/ground';

/** The `source` of a row's doodads. They were put there on purpose, so no road or river clears them. */
export const LAID_BY_ROW = ':row';

/** A cell of doodads. It stays the same object until they, or the ground under them, change. */
export interface SceneCell {
  readonly doodads: DoodadCell;
  /** The stored record that they came from. */
  readonly source: RecordRef;
}

/** The doodads of one kind in a cell, without those that a road, a river or a hole clears away. */
export class DoodadBatch {
  /** In the cell. */
  readonly indices: number[] = [];
  /** The y of each in world space. */
  private readonly heights: number[] = [];

  private constructor(
    readonly kind: string,
    private readonly numbers: Float64Array,
  ) {}

  static allIn(
    level: Level,
    { kinds, numbers, sources }: DoodadCell,
    holes?: { isOpenAt(x: number, z: number): boolean },
  ): DoodadBatch[] {
    const heightAt = heightFinderOf(level);
    const hasCourses = courseIndexOf(level).byChunk.size > 0;
    const batches = new Map<string, DoodadBatch>();
    kinds.forEach((kind, index) => {
      const x = numbers[index * STRIDE];
      const z = numbers[index * STRIDE + 2];
      const isCleared = hasCourses && sources[index] !== LAID_BY_ROW && clearedAt(level, x, z);
      if (isCleared || holes?.isOpenAt(x, z)) return;
      let batch = batches.get(kind);
      if (!batch) batches.set(kind, (batch = new DoodadBatch(kind, numbers)));
      batch.indices.push(index);
      batch.heights.push(numbers[index * STRIDE + 1] + heightAt(x, z));
    });
    return [...batches.values()];
  }

  /** In world space. */
  transformAt(at: number): Transform {
    const { numbers: n } = this;
    const from = this.indices[at] * STRIDE;
    return {
      position: [n[from], this.heights[at], n[from + 2]],
      quaternion: quaternionOf([n[from + 5], n[from + 3], n[from + 6]]),
      scale: [n[from + 4], n[from + 4], n[from + 4]],
    };
  }

  /** The same transforms as 4×4 matrices. Upright doodads, which most are, allocate nothing. */
  matrices(): Float32Array {
    const { numbers, indices, heights } = this;
    const matrices = new Float32Array(indices.length * 16);
    for (let at = 0, to = 0; at < indices.length; at++, to += 16) {
      const from = indices[at] * STRIDE;
      if (numbers[from + 5] !== 0 || numbers[from + 6] !== 0) {
        matrices.set(matrixOf(this.transformAt(at)), to);
        continue;
      }
      const yaw = numbers[from + 3] * RADIANS;
      const scale = numbers[from + 4];
      matrices[to] = matrices[to + 10] = Math.cos(yaw) * scale;
      matrices[to + 2] = -(matrices[to + 8] = Math.sin(yaw) * scale);
      matrices[to + 5] = scale;
      matrices[to + 12] = numbers[from];
      matrices[to + 13] = heights[at];
      matrices[to + 14] = numbers[from + 2];
      matrices[to + 15] = 1;
    }
    return matrices;
  }
}

/** By where its doodads are, not by its id, since one may be filed in the wrong cell. */
const areaOf = memoized((cell: DoodadCell): MapBounds =>
  boundsOf(Array.from(cell, ({ x, z }) => [x, z])),
);

const sceneCell = (doodads: DoodadCell, id: string): SceneCell => ({
  doodads,
  source: isIdPath(id) ? sourceOfId(id) : { table: 'doodads', id },
});

export const resolveCells = (level: Level): Table<SceneCell> => level.doodads.map(sceneCell);

/** The ids of the cells that have doodads in some parts of the map. */
export const cellsWithin = (cells: Table<SceneCell>, areas: readonly MapBounds[]): string[] =>
  (areas.length > 0 ? [...cells] : [])
    .filter(
      ([, { doodads }]) => doodads.size > 0 && areas.some((area) => overlap(area, areaOf(doodads))),
    )
    .map(([id]) => id);

/** Makes anew the cells that were edited or have doodads on `movedGround`. */
export function updateCells(
  last: { readonly level: Level; readonly doodads: Table<SceneCell> },
  level: Level,
  movedGround: MapBounds | undefined,
): Table<SceneCell> {
  const stale = last.level.doodads.diff(level.doodads).map(({ id }) => id);
  if (movedGround) {
    level.doodads.forEach((cell, id) => {
      if (cell.size > 0 && overlap(movedGround, areaOf(cell))) stale.push(id);
    });
  }
  return last.doodads.with(
    stale.map((id) => {
      const cell = level.doodads.get(id);
      return [id, cell && sceneCell(cell, id)];
    }),
  );
}
