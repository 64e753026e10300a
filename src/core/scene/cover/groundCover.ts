import { overlap, type MapBounds } from '../../base/math/plane';
import { incremental } from '../../base/memo';
import { DoodadCell } from '../../model/doodads/cell';
import { chunkId, FULL_WEIGHT, HEIGHTS } from '../../model/heightfield/channel';
import {
  chunkRegion,
  gridOf,
  intersect,
  type ChunkPlace,
  type Grid,
} from '../../model/heightfield/grid';
import { regionCovering } from '../../model/heightfield/samples';
import { sameValue } from '../../records/json';
import { changedHoles, holesOf, type Holes } from '../holes/holes';
import type { Scene } from '../level/scene';
import { reachOf, readHabitat } from '../scatter/habitat';
import type { Land } from '../scatter/land';
import { reachedDensity } from '../scatter/pattern';
import { scatterPlans, type ScatterPlan } from '../scatter/plans';
import { areaOfRegion, chunksAround, cornersOf } from '../scatter/ruleCells';
import { sow } from '../scatter/sow';
import { changesBetween, chunksNear } from '../scatter/staleChunks';
import { leastAround } from '../terrain/constraint';

/** A rule that is too dense to grow everywhere. It is a density map, and doodads where they are asked for. */
export class GroundCover {
  /** `densities` holds the chunks that have been worked out, by id. */
  constructor(
    readonly plan: ScatterPlan,
    readonly land: Land,
    readonly holes: Holes,
    readonly densities = new Map<string, Uint8Array>(),
  ) {}

  private get grid(): Grid {
    return gridOf(this.land.level)!;
  }

  /** The chunks of the density map that an area depends on. Each stays the same until an edit comes near. */
  densitiesUnder(area: MapBounds): Uint8Array[] {
    return this.chunksUnder(area).map((place) => this.densityIn(place));
  }

  /** About how many doodads a small area has, going by the samples in it. */
  amountIn(area: MapBounds): number {
    const { grid } = this;
    const samples = regionCovering(grid, area);
    let sum = 0;
    for (const place of this.chunksUnder(area)) {
      const [corners, density] = [cornersOf(grid, place), this.densityIn(place)];
      const { column, row, width, depth } = intersect(samples, chunkRegion(place));
      const first = (row - corners.row) * corners.width + column - corners.column;
      for (let down = 0; down < depth; down++)
        for (let step = 0; step < width; step++)
          sum += density[first + down * corners.width + step];
    }
    const mean = sum / (samples.width * samples.depth) / FULL_WEIGHT;
    const isOnMap = overlap(area, areaOfRegion(grid, grid));
    return isOnMap
      ? mean * reachedDensity(this.plan) * (area.maxX - area.minX) * (area.maxZ - area.minZ)
      : 0;
  }

  /** The share of the rule's density at each sample of the terrain, from 0 to 255, row by row. */
  readDensityMap(): Uint8Array {
    const { grid } = this;
    const map = new Uint8Array(grid.width * grid.depth);
    for (const place of chunksAround(grid, grid)) {
      const { column, row, width, depth } = cornersOf(grid, place);
      const density = this.densityIn(place);
      for (let step = 0; step < depth; step++)
        map.set(
          density.subarray(step * width, (step + 1) * width),
          (row + step) * grid.width + column,
        );
    }
    return map;
  }

  /** With a `share` below 1 it gives fewer, each of which is also there at any higher share. */
  doodadsIn(area: MapBounds, share = 1): DoodadCell {
    const { grid, land } = this;
    const plan = { ...this.plan, density: reachedDensity(this.plan) * share };
    const doodads = this.chunksUnder(area).flatMap((place) => {
      const [region, density] = [cornersOf(grid, place), this.densityIn(place)];
      const { minX, minZ, maxX, maxZ } = areaOfRegion(grid, region);
      const within = {
        minX: Math.max(minX, area.minX),
        minZ: Math.max(minZ, area.minZ),
        maxX: Math.min(maxX, area.maxX),
        maxZ: Math.min(maxZ, area.maxZ),
      };
      if (within.minX >= within.maxX || within.minZ >= within.maxZ) return [];
      return sow(
        land,
        plan,
        within,
        (x, z) => leastAround(grid, region, density, x, z) / FULL_WEIGHT,
      );
    });
    return DoodadCell.of(doodads);
  }

  private chunksUnder(area: MapBounds): ChunkPlace[] {
    return chunksAround(this.grid, regionCovering(this.grid, area));
  }

  private densityIn(place: ChunkPlace): Uint8Array {
    const id = chunkId(HEIGHTS, place);
    let density = this.densities.get(id);
    if (!density) {
      const region = cornersOf(this.grid, place);
      const habitat = readHabitat(this.land, this.plan, region);
      density = new Uint8Array(habitat.length);
      for (let at = 0; at < habitat.length; at++) {
        const [column, row] = [at % region.width, Math.floor(at / region.width)];
        if (!this.holes.lacksCell(region.column + column, region.row + row))
          density[at] = Math.round(habitat[at] * FULL_WEIGHT);
      }
      this.densities.set(id, density);
    }
    return density;
  }
}

function advance(scene: Scene, last: readonly GroundCover[] = []): readonly GroundCover[] {
  const land = scene.scatter?.land ?? scene;
  const grid = gridOf(land.level);
  const plans = scatterPlans(land.level).filter(({ groundCover }) => groundCover);
  return plans.map((plan) => {
    const holes = holesOf(scene);
    const old = last.find((cover) => sameValue(cover.plan, plan));
    if (!old || gridOf(old.land.level) !== grid) return new GroundCover(plan, land, holes);
    const changed = [
      ...changesBetween(old.land, land, [plan]).all,
      ...changedHoles(old.holes, holes).map((area) => regionCovering(grid!, area)),
    ];
    const stale = chunksNear(grid!, changed, reachOf(plan, grid!));
    const kept = [...old.densities].filter(([id]) => !stale.has(id));
    return new GroundCover(old.plan, land, holes, new Map(kept));
  });
}

/** A scene's rules that are ground cover. Its cost follows the edit. */
export const groundCoverOf = incremental<Scene, readonly GroundCover[]>(
  ({ entities }) => entities.lineage,
  advance,
);
