import { overlap, type MapBounds } from '../../base/math/plane';
import type { Ray, Vec3 } from '../../base/math/transform';
import { incremental, memoized } from '../../base/memo';
import { compareText } from '../../base/text';
import { chunkAt, chunkId, HOLES, parseChunkId } from '../../model/heightfield/channel';
import {
  chunksIn,
  columnOf,
  gridOf,
  isOnGrid,
  rowOf,
  xOf,
  zOf,
  type ChunkPlace,
  type Grid,
} from '../../model/heightfield/grid';
import { chunkOfSample, indexInChunk } from '../../model/heightfield/samples';
import type { Level } from '../../model/level/level';
import type { Chunk } from '../../model/terrain/chunk';
import { CHUNK_SIDE } from '../../model/terrain/chunkCodec';
import type { Table } from '../../records/table';
import { TableIndex } from '../../records/tableIndex';
import type { SceneEntity } from '../entities/sceneEntity';
import type { Scene } from '../level/scene';
import { groundHeight } from '../terrain/ground';
import { areaOfChangedGround } from '../terrain/groundChange';
import { raycastGround } from '../terrain/raycast';
import { cutsTerrain, cuttersOf, heightOver, type Cutter } from './cutters';
import { cellsUnder, openChunk, type OpenChunk } from './openChunk';

type Version = Pick<Scene, 'level' | 'entities'>;

const cutting = new TableIndex<SceneEntity>((entity) => (cutsTerrain(entity) ? [''] : []));

const isPainted = memoized((chunk: Chunk): boolean => chunk.peek().some((sample) => sample > 0));

const areaOfChunk = (grid: Grid, { x, z }: ChunkPlace): MapBounds => ({
  minX: xOf(grid, x * CHUNK_SIDE),
  minZ: zOf(grid, z * CHUNK_SIDE),
  maxX: xOf(grid, (x + 1) * CHUNK_SIDE),
  maxZ: zOf(grid, (z + 1) * CHUNK_SIDE),
});

/**
 * Where the ground is open: the cells that are painted so, and exactly where it lies within a solid
 * that has `cutsTerrain`. The heights stay, so nothing that stands on the ground drops into a hole.
 */
export class Holes {
  #chunks?: ReadonlyMap<string, OpenChunk>;

  /** `kept` holds chunks of an earlier version that are still right. */
  constructor(
    readonly level: Level,
    readonly entities: Table<SceneEntity>,
    private readonly kept: ReadonlyMap<string, OpenChunk> = new Map(),
  ) {}

  /** By id. A chunk stays the same object until an edit comes near it. */
  get chunks(): ReadonlyMap<string, OpenChunk> {
    return (this.#chunks ??= this.findChunks());
  }

  get isEmpty(): boolean {
    return this.chunks.size === 0;
  }

  /** The rims of all chunks. */
  get rim(): Float32Array {
    return new Float32Array([...this.chunks.values()].flatMap(({ rim }) => [...rim]));
  }

  /** Whether a cell's two triangles are left out. Its chunk's `rim` has any part that stays. */
  lacksCell(column: number, row: number): boolean {
    return this.chunkOf(column, row)?.cells[indexInChunk(column, row)] === 1;
  }

  isOpenAt(x: number, z: number): boolean {
    if (this.isEmpty) return false;
    const { level } = this;
    const grid = gridOf(level);
    if (!grid || !isOnGrid(grid, x, z)) return false;
    const [column, row] = [Math.floor(columnOf(grid, x)), Math.floor(rowOf(grid, z))];
    if (!this.lacksCell(column, row)) return false;
    const { place, cutters } = this.chunkOf(column, row)!;
    const point: Vec3 = [x, groundHeight(level, x, z), z];
    return (
      chunkAt(level, HOLES, place).samples[indexInChunk(column, row)] > 0 ||
      cutters.some(({ planes }) => planes.every((plane) => heightOver(plane, point) <= 0))
    );
  }

  /** The holes of another version, which keeps each chunk that the edit between them is not near. */
  after({ level, entities }: Version): Holes {
    const [grid, chunks] = [gridOf(level), this.#chunks];
    if (!grid || !chunks?.size) return new Holes(level, entities);
    const changed = changedAreas(this, { level, entities }, grid);
    const kept = [...chunks].filter(
      ([, { place }]) => !changed.some((area) => overlap(area, areaOfChunk(grid, place))),
    );
    const holes = new Holes(level, entities, new Map(kept));
    if (changed.length === 0) holes.#chunks = chunks;
    return holes;
  }

  private chunkOf(column: number, row: number): OpenChunk | undefined {
    return this.isEmpty ? undefined : this.chunks.get(chunkId(HOLES, chunkOfSample(column, row)));
  }

  private findChunks(): Map<string, OpenChunk> {
    const { level, entities, kept } = this;
    const grid = gridOf(level);
    if (!grid) return new Map();
    const candidates = new Map<string, Cutter[]>();
    for (const [id, chunk] of level.terrainHoles) if (isPainted(chunk)) candidates.set(id, []);
    for (const entity of [...cutting.find(entities, '')].sort(compareText)) {
      for (const cutter of cuttersOf(entities.get(entity)!)) {
        for (const place of chunksIn(cellsUnder(grid, cutter.bounds))) {
          const id = chunkId(HOLES, place);
          if (!candidates.has(id)) candidates.set(id, []);
          candidates.get(id)!.push(cutter);
        }
      }
    }
    const chunks = new Map<string, OpenChunk>();
    for (const [id, cutters] of [...candidates].sort(([a], [b]) => compareText(a, b))) {
      const chunk = kept.get(id) ?? openChunk(level, parseChunkId(id), cutters);
      if (chunk) chunks.set(id, chunk);
    }
    return chunks;
  }
}

/** Where the ground has moved, or a hole may have opened or closed. */
function changedAreas(before: Version, after: Version, grid: Grid): MapBounds[] {
  const areas = [areaOfChangedGround(before.level, after.level) ?? []].flat();
  for (const { id } of before.level.terrainHoles.diff(after.level.terrainHoles))
    areas.push(areaOfChunk(grid, parseChunkId(id)));
  for (const edit of before.entities.diff(after.entities, Object.is))
    for (const entity of [edit.before, edit.after])
      if (entity && cutsTerrain(entity))
        areas.push(...cuttersOf(entity).map(({ bounds }) => bounds));
  return areas;
}

/** A scene's holes. Its cost follows the edit. */
export const holesOf = incremental<Version, Holes>(
  ({ entities }) => entities.lineage,
  (scene, last) => last?.after(scene) ?? new Holes(scene.level, scene.entities),
);

/** The parts of the map where two versions' holes may differ. */
export function changedHoles(before: Holes, after: Holes): MapBounds[] {
  const only = (holes: Holes, other: Holes): MapBounds[] =>
    [...holes.chunks]
      .filter(([id, chunk]) => other.chunks.get(id) !== chunk)
      .map(([, { place }]) => areaOfChunk(gridOf(holes.level)!, place));
  return before.chunks === after.chunks ? [] : [...only(before, after), ...only(after, before)];
}

/** Where a ray meets ground that is drawn. One that goes down a hole meets none. */
export function raycastClosedGround(scene: Version, ray: Ray): Vec3 | undefined {
  const point = raycastGround(scene.level, ray);
  return point && !holesOf(scene).isOpenAt(point[0], point[2]) ? point : undefined;
}
