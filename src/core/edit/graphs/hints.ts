import { ProjectConfig } from '../../model/config/config';
import { isRowKind, rowKind } from '../../model/graphs/rowKind';
import type { Level } from '../../model/level/level';
import { lerp } from '../../base/math/scalar';
import { gridOf } from '../../model/heightfield/grid';
import { isEmpty, postOf } from '../../scene/rows/rowPlan';
import { groundHeight } from '../../scene/terrain/ground';
import { count } from '../../base/words';
import { isInsidePolygon, outlineOf, type Polygon } from '../../scene/graphs/areas';
import { riseOf } from '../../scene/graphs/courses';
import { graphFields, type Graph } from '../../scene/graphs/graphs';
import { riverKind, roadKind, swampKind, waterKind } from '../../model/graphs/kinds';
import { boundsOf, type MapPoint } from '../../base/math/plane';

const PROBES = 24;
/** Water that ends higher than this above the ground shows as a block, in metres. */
const HIGHEST_EDGE = 1;

const lowestGround = (level: Level, points: readonly MapPoint[]): number =>
  points.reduce((lowest, point) => Math.min(lowest, groundHeight(level, ...point)), Infinity);

/** A coarse grid of points in a polygon. */
function probesIn(polygon: Polygon): MapPoint[] {
  const { minX, minZ, maxX, maxZ } = boundsOf(polygon);
  return Array.from({ length: PROBES * PROBES }, (_, at): MapPoint => [
    lerp(minX, maxX, ((at % PROBES) + 0.5) / PROBES),
    lerp(minZ, maxZ, (Math.floor(at / PROBES) + 0.5) / PROBES),
  ]).filter((point) => isInsidePolygon(polygon, ...point));
}

type Adviser = (level: Level, graph: Graph, config: ProjectConfig) => string | undefined;

const CLOSE_THE_LOOP = 'Close the loop to fill it.';

const onWater: Adviser = (level, graph) => {
  const polygon = outlineOf(level, graph);
  if (!polygon) return CLOSE_THE_LOOP;
  const surface = graphFields(level, graph, waterKind).level;
  const edge = lowestGround(level, polygon);
  const bed = Math.min(edge, lowestGround(level, probesIn(polygon)));
  if (gridOf(level) ? surface <= bed : surface < bed)
    return `The water is under the ground. Raise its level above ${bed.toFixed(2)} m.`;
  if (surface - edge <= HIGHEST_EDGE) return undefined;
  return `Its edge stands ${(surface - edge).toFixed(2)} m above the ground. Lower its level, or move its nodes up to the shore.`;
};

const onSwamp: Adviser = (level, graph) => (outlineOf(level, graph) ? undefined : CLOSE_THE_LOOP);

const onRoad: Adviser = (level, graph) =>
  gridOf(level) && graphFields(level, graph, roadKind).layer === undefined
    ? 'Choose a layer for it to paint.'
    : undefined;

const onRiver: Adviser = (level, { links }) => {
  const rises = links.map((link) => riseOf(level, link)).filter((rise) => rise > 0);
  if (rises.length === 0) return undefined;
  return `It runs uphill along ${count(rises.length, 'link')}, drawn in red, by up to ${Math.max(...rises).toFixed(2)} m. Move or lower those nodes, or reverse the links.`;
};

const onRow: Adviser = (level, graph, config) => {
  const style = graphFields(level, graph, rowKind);
  return isRowKind(config, graph.kind) && isEmpty(style) && isEmpty(postOf(style))
    ? 'Choose an Object, a doodad or a prefab for it to repeat.'
    : undefined;
};

const advisers = new Map([
  [waterKind.kind, onWater],
  [swampKind.kind, onSwamp],
  [roadKind.kind, onRoad],
  [riverKind.kind, onRiver],
  [rowKind.kind, onRow],
]);

/** Why a graph does not show as its author will expect, and what to do about it. */
export const hintsOn = (
  level: Level,
  graph: Graph,
  config: ProjectConfig = {},
): string | undefined => advisers.get(graph.kind)?.(level, graph, config);
