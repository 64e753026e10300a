import { boundsOf, distanceOnMap, lengthOf, overlap, type MapBounds } from '../../base/math/plane';
import { RADIANS } from '../../base/math/scalar';
import type { Vec3 } from '../../base/math/transform';
import { swampKind } from '../../model/graphs/kinds';
import { gridOf, isOnGrid, type Grid } from '../../model/heightfield/grid';
import { regionCovering } from '../../model/heightfield/samples';
import type { Level } from '../../model/level/level';
import { areasOf, depthInPolygon, type Polygon } from '../graphs/areas';
import { stretchesNear } from '../graphs/courses';
import { graphFields } from '../graphs/graphs';
import { pondsOf } from '../graphs/ponds';
import { insetInStretch } from '../graphs/stretch';
import type { Holes } from '../holes/holes';
import { heightFinderOf } from '../terrain/ground';
import { readWater, waterHeight } from '../terrain/water';
import { Area, swampArea, WADING_DEPTH } from './areas';

/** Triangles, each with its area. */
export interface Surface {
  readonly positions: ArrayLike<number>;
  readonly indices: ArrayLike<number>;
  readonly areas?: ArrayLike<number>;
}

interface Swamp {
  readonly polygon: Polygon;
  readonly bounds: MapBounds;
  readonly area: number;
}

/** The ground is cut at least this fine, in metres, so that roads and shores keep their shape. */
const COARSEST = 1;

/** The terrain or the endless floor, with its water, swamps and roads, as navigation sees it. */
export class NavGround {
  /** `undefined` where there is no ground. */
  readonly heightAt: (x: number, z: number) => number | undefined;
  readonly swamps: readonly Swamp[];
  private readonly grid: Grid | undefined;
  private readonly terrainHeight: (x: number, z: number) => number;

  constructor(
    readonly level: Level,
    readonly floor: number | undefined,
    readonly holes: Holes,
  ) {
    const grid = (this.grid = gridOf(level));
    const height = (this.terrainHeight = grid ? heightFinderOf(level) : () => floor ?? 0);
    this.heightAt = grid
      ? (x, z) => (isOnGrid(grid, x, z) && !holes.isOpenAt(x, z) ? height(x, z) : undefined)
      : () => floor;
    this.swamps = areasOf(level, swampKind.kind).map(({ graph, polygon }) => ({
      polygon,
      bounds: boundsOf(polygon, 2 * COARSEST),
      area: swampArea(graphFields(level, graph, swampKind).speed),
    }));
  }

  /** Over deep water, the surface is where a swimmer's feet are. */
  surfaceIn(bounds: MapBounds): Surface | undefined {
    const { grid, level } = this;
    if (!grid && this.floor === undefined) return undefined;
    // The rim of a hole, as at the head of a stair, needs a finer cut.
    const coarsest = this.hasHoleIn(bounds) ? COARSEST / 8 : COARSEST;
    const cuts = grid ? Math.ceil(grid.spacing / coarsest) : 1;
    const side = grid ? grid.spacing / cuts : COARSEST;
    const lines = (min: number, max: number, origin = 0, samples?: number): number[] => {
      const [low, high] = samples ? [0, (samples - 1) * cuts] : [-Infinity, Infinity];
      const first = Math.max(low, Math.floor((min - origin) / side));
      const length = Math.min(high, Math.ceil((max - origin) / side)) - first + 1;
      return Array.from({ length }, (_, index) => origin + (first + index) * side);
    };
    const xs = lines(bounds.minX, bounds.maxX, grid?.origin[0], grid?.width);
    const zs = lines(bounds.minZ, bounds.maxZ, grid?.origin[1], grid?.depth);
    if (xs.length < 2 || zs.length < 2) return undefined;

    const isWet = this.hasWaterIn(bounds);
    const swamps = this.swamps.filter((swamp) => overlap(swamp.bounds, bounds));
    const [positions, indices, areas]: number[][] = [[], [], []];
    const isDeep: boolean[] = [];
    for (const z of zs) {
      for (const x of xs) {
        const ground = this.terrainHeight(x, z);
        const afloat = ((isWet ? waterHeight(level, x, z) : undefined) ?? -Infinity) - WADING_DEPTH;
        isDeep.push(afloat > ground);
        positions.push(x, Math.max(ground, afloat), z);
      }
    }
    const width = xs.length;
    for (let row = 0; row < zs.length - 1; row++) {
      for (let column = 0; column < width - 1; column++) {
        const [x, z, at] = [xs[column] + side / 2, zs[row] + side / 2, row * width + column];
        if (this.heightAt(x, z) === undefined) continue;
        const isAfloat =
          isDeep[at] || isDeep[at + 1] || isDeep[at + width] || isDeep[at + width + 1];
        const area = isAfloat ? Area.water : this.areaAt(x, z, swamps);
        // The same two triangles as are drawn and walked on.
        indices.push(at, at + width, at + 1, at + 1, at + width, at + width + 1);
        areas.push(area, area);
      }
    }
    return { positions, indices, areas };
  }

  /** Whether a line and `margin` to each side are all dry, gentle ground, with no road to prefer. */
  isPlain(from: Vec3, to: Vec3, margin: number, slope: number): boolean {
    const { level, heightAt } = this;
    const bounds = boundsOf(
      [from, to].map(([x, , z]) => [x, z]),
      margin,
    );
    if (this.swamps.some((swamp) => overlap(swamp.bounds, bounds))) return false;
    const stride = Math.min(COARSEST, this.grid?.spacing ?? COARSEST) / 2;
    const steepest = Math.tan(slope * RADIANS) * 0.8;
    const reaches = [margin, -margin, stride];
    const steps = Math.ceil(distanceOnMap(from, to) / stride) || 1;
    for (let step = 0; step <= steps; step++) {
      const x = from[0] + ((to[0] - from[0]) * step) / steps;
      const z = from[2] + ((to[2] - from[2]) * step) / steps;
      const height = heightAt(x, z) ?? NaN;
      for (const reach of reaches) {
        const east = (heightAt(x + reach, z) ?? NaN) - height;
        const south = (heightAt(x, z + reach) ?? NaN) - height;
        if (!(lengthOf(east, south) <= steepest * Math.abs(reach))) return false;
      }
      // Water and roads are wide, and dear to look up.
      if (step % 3 > 0 && step < steps) continue;
      if (stretchesNear(level, x, z).length > 0 || waterHeight(level, x, z) !== undefined)
        return false;
    }
    return true;
  }

  private hasHoleIn(bounds: MapBounds): boolean {
    const { grid, holes } = this;
    if (!grid || holes.isEmpty) return false;
    const { column, row, width, depth } = regionCovering(grid, bounds);
    for (let at = 0; at < width * depth; at++)
      if (holes.lacksCell(column + (at % width), row + Math.floor(at / width))) return true;
    return false;
  }

  private hasWaterIn(bounds: MapBounds): boolean {
    const { grid, level } = this;
    return (
      pondsOf(level).some((pond) => overlap(pond.bounds, bounds)) ||
      (grid !== undefined && !readWater(level, regionCovering(grid, bounds)).every(Number.isNaN))
    );
  }

  private areaAt(x: number, z: number, swamps: readonly Swamp[]): number {
    // A path hugs the rim of what it avoids, so a swamp's rim is put on firm ground.
    const around = swamps.filter(({ polygon }) => depthInPolygon(polygon, x, z) > -COARSEST);
    if (around.length > 0) return Math.min(...around.map(({ area }) => area));
    const isRoad = stretchesNear(this.level, x, z).some(
      (stretch) => !stretch.isRiver && !stretch.isSpan && insetInStretch(stretch, x, z) > 0,
    );
    return isRoad ? Area.road : Area.ground;
  }
}
