import type * as detour from 'recast-navigation';
import { vec3 } from 'gl-matrix';
import { InputError } from '../../base/errors';
import { boundsOf, distanceOnMap, overlap, type MapBounds } from '../../base/math/plane';
import { add, scaled, subtract, type Vec3 } from '../../base/math/transform';
import type { CollisionShape } from '../entities/collisionShapes';
import type { AgentSize } from './agent';
import { costOf, Flag } from './areas';
import { buildTile, tileBounds, type TileCache, type TileInput } from './buildTile';
import type { NavGround } from './navGround';
import { NavTile, PORTAL, type NavPolygon } from './navTile';
import { ObstacleGrid, squareKey, squaresIn } from './obstacleGrid';
import { fromVector, toVector, type Recast } from './recast';
import { footprintOf, isInBox, zoneAround, type Box, type Zone } from './zone';

/** A polygon's ref has 22 bits for these two. */
export const [MAX_TILES, MAX_POLYGONS] = [2 ** 12, 2 ** 10];
const MAX_SEARCH_NODES = 2 ** 15;
/** By Detour's number for a side of a tile, halved. */
const SIDES = [
  [1, 0],
  [0, 1],
  [-1, 0],
  [0, -1],
];
/** How much room beside a straight line makes it open ground. It lets two agents pass. */
const OPEN_MARGIN = 3;
const LONGEST_OPEN_LINE = 100;

/** A point on the mesh. */
export interface NavPoint {
  readonly polygon: NavPolygon;
  readonly point: Vec3;
}

/** Where an agent can stand. Each tile is built when it is first needed, and kept until it is stale. */
export class NavMesh {
  readonly obstacles = new ObstacleGrid();
  readonly query: detour.NavMeshQuery;
  /** Filters for Detour's queries. */
  readonly walking: detour.QueryFilter;
  readonly swimming: detour.QueryFilter;
  /** How many tiles have been built, ever. */
  built = 0;
  /** Replaced whenever the mesh changes, so that it can be the key of a cache. */
  version = {};
  private readonly detour: detour.NavMesh;
  private readonly tiles = new Map<number, NavTile>();
  private readonly polygons = new Map<number, NavPolygon>();
  private neighbours = new Map<NavPolygon, readonly NavPolygon[]>();

  constructor(
    readonly recast: Recast,
    readonly agent: AgentSize,
    public ground: NavGround,
    private readonly cache?: TileCache,
  ) {
    const params = recast.NavMeshParams.create({
      orig: toVector([0, 0, 0]),
      tileWidth: agent.tileSize,
      tileHeight: agent.tileSize,
      maxTiles: MAX_TILES,
      maxPolys: MAX_POLYGONS,
    });
    this.detour = new recast.NavMesh();
    this.detour.initTiled(params);
    recast.Raw.destroy(params.raw);
    [this.walking, this.swimming] = [Flag.walk, Flag.walk | Flag.swim].map((flags) => {
      const filter = new recast.QueryFilter();
      filter.includeFlags = flags;
      for (let area = 1; area < 64; area++) filter.setAreaCost(area, costOf(area));
      return filter;
    });
    this.query = new recast.NavMeshQuery(this.detour, {
      maxNodes: MAX_SEARCH_NODES,
      defaultQueryFilter: this.swimming,
    });
  }

  /** Replaces what one owner puts in the way. Returns the parts of the map that this changes. */
  setObstacles(owner: string, shapes: readonly CollisionShape[]): MapBounds[] {
    const changed = this.obstacles.set(owner, shapes).map(({ footprint }) => footprint);
    this.invalidate(changed);
    return changed;
  }

  /** Drops the tiles that these parts of the map have a say in. */
  invalidate(changed: readonly MapBounds[]): void {
    if (changed.length === 0 || this.built === 0) return;
    for (const [key, { column, row, polygons }] of this.tiles) {
      const bounds = tileBounds(this.agent, column, row);
      if (!changed.some((part) => overlap(part, bounds))) continue;
      if (polygons.length > 0) this.detour.removeTile(this.detour.getTileRefAt(column, row, 0));
      for (const { ref } of polygons) this.polygons.delete(ref);
      this.tiles.delete(key);
    }
    this.neighbours = new Map();
    this.version = {};
  }

  inputOf(column: number, row: number): TileInput {
    const bounds = tileBounds(this.agent, column, row);
    const ground = this.ground.surfaceIn(bounds);
    const built = this.obstacles.within(bounds).map(({ mesh }) => mesh);
    return {
      agent: this.agent,
      place: [column, row],
      surfaces: ground ? [ground, ...built] : built,
    };
  }

  tileAt(column: number, row: number): NavTile {
    const key = squareKey(column, row);
    let tile = this.tiles.get(key);
    if (!tile) this.tiles.set(key, (tile = this.build(column, row)));
    return tile;
  }

  /** `undefined` once its tile is stale. */
  polygon(ref: number): NavPolygon | undefined {
    return this.polygons.get(ref >>> 0);
  }

  /** Those that share an edge with it. */
  neighboursOf(polygon: NavPolygon): readonly NavPolygon[] {
    let neighbours = this.neighbours.get(polygon);
    if (neighbours) return neighbours;
    const { tile, edges } = polygon;
    for (const edge of edges.filter((each) => each & PORTAL)) {
      const [east, south] = SIDES[(edge & 7) >> 1];
      this.tileAt(tile.column + east, tile.row + south);
    }
    neighbours = tile.linksOf(polygon).map((ref) => this.polygon(ref)!);
    this.neighbours.set(polygon, neighbours);
    return neighbours;
  }

  /** Those whose bounds touch a box. */
  polygonsIn(box: Box): NavPolygon[] {
    const squares = squaresIn(footprintOf(box), this.agent.tileSize);
    for (const square of squares) this.tileAt(...square);
    const half = scaled(subtract(box.max, box.min), 0.5);
    return this.query
      .queryPolygons(toVector(add(box.min, half)), toVector(half), { maxPolys: MAX_POLYGONS })
      .polyRefs.map((ref) => this.polygon(ref)!);
  }

  closestOn(polygon: NavPolygon, point: Vec3): NavPoint {
    const { closestPoint } = this.query.closestPointOnPoly(polygon.ref, toVector(point));
    return { polygon, point: fromVector(closestPoint) };
  }

  /** Where one can stand in a zone, the nearest to its point first. */
  placesIn(zone: Zone): NavPoint[] {
    const away = ({ point }: NavPoint): number => vec3.distance(point, zone.point);
    return this.polygonsIn(zone)
      .map((polygon) => this.closestOn(polygon, zone.point))
      .filter(({ point }) => isInBox(zone, point))
      .sort((a, b) => away(a) - away(b));
  }

  /** Where nothing is built, a point means the ground there, whatever height it was given. */
  grounded(point: Vec3): Vec3 {
    const [x, y, z] = point;
    const isBare = this.obstacles.within(boundsOf([[x, z]], 2 * this.agent.radius)).length === 0;
    return isBare ? [x, this.ground.heightAt(x, z) ?? y, z] : point;
  }

  /** The floor at a point. The mesh keeps clear of walls, so it may be a little to one side. */
  zoneAt(point: Vec3, reach = 0): Zone {
    return zoneAround(point, Math.max(reach, 2 * this.agent.radius));
  }

  /** Whether one can walk straight from one point to the other on the ground. It builds no tile. */
  isOpenGround(from: Vec3, to: Vec3): boolean {
    const { ground, agent } = this;
    const margin = OPEN_MARGIN * agent.radius;
    const isGrounded = ([x, y, z]: Vec3): boolean =>
      Math.abs(y - (ground.heightAt(x, z) ?? Infinity)) <= agent.step;
    return (
      isGrounded(from) &&
      isGrounded(to) &&
      distanceOnMap(from, to) <= LONGEST_OPEN_LINE &&
      this.obstacles.within(
        boundsOf(
          [from, to].map(([x, , z]) => [x, z]),
          margin,
        ),
      ).length === 0 &&
      ground.isPlain(from, to, margin, agent.slope)
    );
  }

  dispose(): void {
    this.query.destroy();
    this.detour.destroy();
    for (const { raw } of [this.walking, this.swimming]) this.recast.Raw.destroy(raw);
  }

  private build(column: number, row: number): NavTile {
    const { recast, detour, cache } = this;
    const input = this.inputOf(column, row);
    const build = (): Uint8Array | undefined => buildTile(recast, input);
    const bytes = cache ? cache.getOrBuild(input, build) : build();
    this.built++;
    if (!bytes) return new NavTile(column, row);
    const data = new recast.UnsignedCharArray();
    data.copy(bytes);
    const { status, tileRef } = detour.addTile(data, recast.Detour.DT_TILE_FREE_DATA, 0);
    if (recast.statusFailed(status)) {
      data.destroy();
      throw new NavMeshFull(
        `The navigation mesh holds at most ${MAX_TILES} tiles of ${MAX_POLYGONS} polygons. A larger agent radius makes fewer.`,
      );
    }
    const tile = new NavTile(column, row, detour.getTileByRef(tileRef)!, tileRef);
    for (const polygon of tile.polygons) this.polygons.set(polygon.ref, polygon);
    return tile;
  }
}

export class NavMeshFull extends InputError {}
