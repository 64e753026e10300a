import type { Level } from '../../model/level/level';
import { chunkId, WATER } from '../../model/heightfield/channel';
import {
  chunkRegion,
  gridOf,
  intersect,
  type ChunkPlace,
  type Grid,
  type Region,
} from '../../model/heightfield/grid';
import { readGround } from '../../scene/terrain/ground';
import { readPaintedWater } from '../../model/heightfield/heights';

/** Water on less of the border than this is a lake that the terrain happens to cut. */
const LEAST_SHARE = 0.2;
/** In metres. Shallower water is a flood, which shows the ground and ends where that does. */
const LEAST_DEPTH = 1.5;

const bordersOf = ({ width, depth }: Grid): Region[] => [
  { column: 0, row: 0, width, depth: 1 },
  { column: 0, row: depth - 1, width, depth: 1 },
  { column: 0, row: 0, width: 1, depth },
  { column: width - 1, row: 0, width: 1, depth },
];

/** Finds a terrain's sea: the deep painted water that lies along much of its border. */
export class SeaGauge {
  /** The surfaces of the border samples that are deep under water, by chunk. */
  private readonly surfaces = new Map<string, number[]>();
  /** `undefined` if there is no sea. */
  level?: number;

  /** Takes in the chunks that have changed, which the first time must be all. */
  update(level: Level, places: readonly ChunkPlace[]): void {
    const grid = gridOf(level)!;
    let changed = false;
    for (const place of places) {
      const strips = bordersOf(grid)
        .map((border) => intersect(border, chunkRegion(place)))
        .filter(({ width, depth }) => width * depth > 0);
      if (strips.length === 0) continue;
      const wet = strips.flatMap((strip) => {
        const ground = readGround(level, strip);
        return [...readPaintedWater(level, strip)].filter(
          (surface, at) => surface - ground[at] >= LEAST_DEPTH,
        );
      });
      this.surfaces.set(chunkId(WATER, place), wet);
      changed = true;
    }
    if (!changed) return;
    const counts = new Map<number, number>();
    for (const wet of this.surfaces.values())
      for (const surface of wet) counts.set(surface, (counts.get(surface) ?? 0) + 1);
    const [surface, count = 0] = [...counts].sort((a, b) => b[1] - a[1])[0] ?? [];
    this.level = count >= LEAST_SHARE * 2 * (grid.width + grid.depth) ? surface : undefined;
  }
}
