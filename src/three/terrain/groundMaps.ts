import { FloatType, RedFormat, type WebGLRenderer } from 'three';
import type { Level } from '../../core/model/level';
import {
  chunkRegion,
  chunksIn,
  grown,
  intersect,
  type ChunkPlace,
  type Grid,
  type Region,
} from '../../core/model/heightfield';
import { readGround } from '../../core/scene/terrain';
import { byteTexture, SampleTexture } from './sampleTexture';

/** How many samples away the ground is compared, to tell a gully from a ridge. */
const RELIEF_REACH = 3;

/** The ground as the shaders read it: for each sample a height, a normal and how exposed it is. */
export class GroundMaps {
  readonly heights: SampleTexture<Float32Array>;
  readonly normals: SampleTexture<Uint8Array>;
  private readonly ranges = new Map<number, readonly [number, number]>();

  constructor(readonly grid: Grid) {
    const samples = grid.width * grid.depth;
    this.heights = new SampleTexture(new Float32Array(samples), grid, {
      format: RedFormat,
      type: FloatType,
    });
    this.normals = byteTexture(grid);
  }

  update(level: Level, chunks: readonly ChunkPlace[]): void {
    const { grid } = this;
    const regions = chunks
      .map((place) => [place, intersect(grid, chunkRegion(place))] as const)
      .filter(([, { width, depth }]) => width * depth > 0);
    for (const [place, region] of regions) {
      const ground = readGround(level, region);
      let [low, high] = [Infinity, -Infinity];
      for (let row = 0, index = 0; row < region.depth; row++) {
        const start = (region.row + row) * grid.width + region.column;
        for (let column = 0; column < region.width; column++) {
          const height = (this.heights.data[start + column] = ground[index++]);
          if (height < low) low = height;
          if (height > high) high = height;
        }
      }
      this.ranges.set(keyOf(place), [low, high]);
      this.heights.touch(region);
    }
    // A sample's normal depends on its neighbours, so the border of the next chunk changes too.
    for (const [, region] of regions) this.updateNormals(grown(grid, region, RELIEF_REACH));
  }

  /** The lowest and highest ground in the chunks that a region touches. */
  rangeIn(region: Region): [number, number] {
    let [low, high] = [Infinity, -Infinity];
    for (const place of chunksIn(intersect(this.grid, region))) {
      const range = this.ranges.get(keyOf(place))!;
      [low, high] = [Math.min(low, range[0]), Math.max(high, range[1])];
    }
    return [low, high];
  }

  upload(renderer?: WebGLRenderer): void {
    this.heights.upload(renderer);
    this.normals.upload(renderer);
  }

  dispose(): void {
    this.heights.dispose();
    this.normals.dispose();
  }

  private updateNormals(region: Region): void {
    const { width, depth, spacing } = this.grid;
    const [heights, normals] = [this.heights.data, this.normals.data];
    for (let row = region.row; row < region.row + region.depth; row++) {
      const north = row > 0 ? width : 0;
      const south = row < depth - 1 ? width : 0;
      const along = Math.min(RELIEF_REACH, row, depth - 1 - row) * width;
      for (let column = region.column; column < region.column + region.width; column++) {
        const at = row * width + column;
        const dx = heights[column > 0 ? at - 1 : at] - heights[column < width - 1 ? at + 1 : at];
        const dz = heights[at - north] - heights[at + south];
        const scale = 127.5 / Math.sqrt(dx * dx + 4 * spacing * spacing + dz * dz);
        normals[at * 4] = 128 + dx * scale;
        normals[at * 4 + 1] = 128 + 2 * spacing * scale;
        normals[at * 4 + 2] = 128 + dz * scale;
        const across = Math.min(RELIEF_REACH, column, width - 1 - column);
        const around =
          heights[at - across] + heights[at + across] + heights[at - along] + heights[at + along];
        const relief = (4 * heights[at] - around) / (RELIEF_REACH * spacing);
        normals[at * 4 + 3] = 128 + (127 * relief) / (1 + Math.abs(relief));
      }
    }
    this.normals.touch(region);
  }
}

const keyOf = ({ x, z }: ChunkPlace): number => z * 1024 + x;
