import type { MapBounds } from '../../base/math/plane';
import { RADIANS } from '../../base/math/scalar';
import type { Vec3 } from '../../base/math/transform';
import { BORDER_CELLS, CELL_HEIGHT, RADIUS_CELLS, TILE_CELLS, type AgentSize } from './agent';
import { Area, Flag } from './areas';
import type { Surface } from './navGround';
import type { Recast } from './recast';
import { boxAround } from './zone';

/** Recast's settings that do not depend on the agent. Lengths are in cells. */
export const TUNING = {
  minRegionArea: 4,
  mergeRegionArea: 400,
  maxSimplificationError: 1.3,
  maxEdgeLen: 48,
  maxVertsPerPoly: 6,
  detailSampleDist: 8,
  detailSampleMaxError: 3,
} as const;

/** A tile with its border: all that has a say in it. */
export function tileBounds(
  { tileSize, cellSize }: AgentSize,
  column: number,
  row: number,
): MapBounds {
  const border = BORDER_CELLS * cellSize;
  const [minX, minZ] = [column * tileSize - border, row * tileSize - border];
  return { minX, minZ, maxX: minX + tileSize + 2 * border, maxZ: minZ + tileSize + 2 * border };
}

/** The agent in cells. On its steepest slope, one cell rises by `rise`. */
export function agentCells(agent: AgentSize): { height: number; climb: number; rise: number } {
  const rise = Math.ceil((agent.cellSize * Math.tan(agent.slope * RADIANS)) / CELL_HEIGHT) + 1;
  return {
    height: Math.round(agent.height / CELL_HEIGHT),
    climb: Math.max(rise, Math.round(agent.step / CELL_HEIGHT)),
    rise,
  };
}

/** All that a tile depends on, besides `TUNING`. */
export interface TileInput {
  readonly agent: AgentSize;
  readonly place: readonly [column: number, row: number];
  readonly surfaces: readonly Surface[];
}

/** Keeps built tiles for longer than a mesh lives. */
export interface TileCache {
  getOrBuild(input: TileInput, build: () => Uint8Array | undefined): Uint8Array | undefined;
}

type Context = InstanceType<Recast['RecastBuildContext']>;
type Heightfield = InstanceType<Recast['RecastHeightfield']>;

function rasterize(
  recast: Recast,
  context: Context,
  field: Heightfield,
  agent: AgentSize,
  { positions, indices, areas }: Surface,
): void {
  const [vertices, triangles] = [new recast.VerticesArray(), new recast.TrianglesArray()];
  const marks = new recast.TriangleAreasArray();
  const [corners, count] = [positions.length / 3, indices.length / 3];
  vertices.copy(positions as number[]);
  triangles.copy(indices as number[]);
  marks.copy(new Uint8Array(count));
  recast.markWalkableTriangles(context, agent.slope, vertices, corners, triangles, count, marks);
  if (areas) marks.getHeapView().forEach((mark, at, all) => (all[at] = mark && areas[at]));
  const { climb } = agentCells(agent);
  recast.rasterizeTriangles(context, vertices, corners, triangles, marks, count, field, climb);
  for (const array of [vertices, triangles, marks]) array.destroy();
}

/**
 * One tile in Detour's format, or `undefined` where there is nowhere to stand. These are the steps of
 * the library's own generator, which has no way to give triangles their areas.
 */
export function buildTile(
  recast: Recast,
  { agent, place: [column, row], surfaces }: TileInput,
): Uint8Array | undefined {
  if (surfaces.length === 0) return undefined;
  const { cellSize } = agent;
  const { height, climb, rise } = agentCells(agent);
  const { minX, minZ, maxX, maxZ } = tileBounds(agent, column, row);
  const boxes = surfaces.map(({ positions }) => boxAround(positions));
  const top = boxes.reduce((y, { max }) => Math.max(y, max[1]), -Infinity) + agent.height;
  const lowest = boxes.reduce((y, { min }) => Math.min(y, min[1]), Infinity);
  // Half a cell off, so that a floor at a round height does not straddle two cells.
  const min: Vec3 = [minX, Math.floor(lowest) - CELL_HEIGHT / 2, minZ];
  const side = TILE_CELLS + 2 * BORDER_CELLS;

  const context = new recast.RecastBuildContext(false);
  const [field, compact] = [recast.allocHeightfield(), recast.allocCompactHeightfield()];
  const [contours, polygons] = [recast.allocContourSet(), recast.allocPolyMesh()];
  const [detail, params] = [recast.allocPolyMeshDetail(), new recast.NavMeshCreateParams()];
  try {
    recast.createHeightfield(
      context,
      field,
      side,
      side,
      min,
      [maxX, top, maxZ],
      cellSize,
      CELL_HEIGHT,
    );
    for (const surface of surfaces) rasterize(recast, context, field, agent, surface);
    recast.filterLowHangingWalkableObstacles(context, climb, field);
    // This filter compares the cells on both sides, and would take a steep hill for a ledge.
    recast.filterLedgeSpans(context, height, Math.max(climb, 2 * rise), field);
    recast.filterWalkableLowHeightSpans(context, height, field);
    const { minRegionArea, mergeRegionArea, maxSimplificationError, maxEdgeLen } = TUNING;
    const sampling = [
      TUNING.detailSampleDist * cellSize,
      TUNING.detailSampleMaxError * CELL_HEIGHT,
    ] as const;
    const isBuilt =
      recast.buildCompactHeightfield(context, height, climb, field, compact) &&
      recast.erodeWalkableArea(context, RADIUS_CELLS, compact) &&
      recast.buildDistanceField(context, compact) &&
      recast.buildRegions(context, compact, BORDER_CELLS, minRegionArea, mergeRegionArea) &&
      recast.buildContours(
        context,
        compact,
        maxSimplificationError,
        maxEdgeLen,
        contours,
        recast.Recast.RC_CONTOUR_TESS_WALL_EDGES,
      ) &&
      recast.buildPolyMesh(context, contours, TUNING.maxVertsPerPoly, polygons) &&
      recast.buildPolyMeshDetail(context, polygons, compact, ...sampling, detail);
    if (!isBuilt || polygons.npolys() === 0) return undefined;

    for (let index = 0; index < polygons.npolys(); index++)
      polygons.setFlags(index, polygons.areas(index) === Area.water ? Flag.swim : Flag.walk);
    params.setPolyMeshCreateParams(polygons);
    params.setPolyMeshDetailCreateParams(detail);
    params.setWalkableHeight(agent.height);
    params.setWalkableRadius(agent.radius);
    params.setWalkableClimb(climb * CELL_HEIGHT);
    params.setCellSize(cellSize);
    params.setCellHeight(CELL_HEIGHT);
    params.setBuildBvTree(true);
    params.setTileX(column);
    params.setTileY(row);
    const { success, navMeshData } = recast.createNavMeshData(params);
    if (!success) return undefined;
    const bytes = navMeshData.toTypedArray();
    navMeshData.destroy();
    return bytes;
  } finally {
    params.destroy();
    recast.freePolyMeshDetail(detail);
    recast.freePolyMesh(polygons);
    recast.freeContourSet(contours);
    recast.freeCompactHeightfield(compact);
    recast.freeHeightfield(field);
    context.destroy();
  }
}
