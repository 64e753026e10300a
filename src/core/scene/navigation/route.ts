import { vec3 } from 'gl-matrix';
import type { Vec3 } from '../../base/math/transform';
import { paceIn } from './areas';
import type { Crossing } from './leaps';
import type { NavGraph } from './navGraph';
import type { NavPoint } from './navMesh';
import { toVector } from './recast';
import { scout } from './scout';
import type { Zone } from './zone';

export interface Waypoint {
  readonly point: Vec3;
  /** How it is reached from the one before. */
  readonly by: 'walk' | Crossing['kind'];
  /** The share of walking speed on the way there. */
  readonly pace: number;
}

export interface Route {
  /** If not, it ends as near to the goal as one can get. */
  readonly arrives: boolean;
  /** From the start to the end. */
  readonly waypoints: readonly Waypoint[];
}

const MAX_CORNERS = 4096;

/** The cheapest walk over the tiles that exist, if they hold one. */
function walkBetween(
  { mesh, canSwim }: NavGraph,
  from: NavPoint,
  to: NavPoint,
): Waypoint[] | undefined {
  const { query, recast } = mesh;
  const [start, end] = [toVector(from.point), toVector(to.point)];
  const { polys } = query.findPath(from.polygon.ref, to.polygon.ref, start, end, {
    filter: canSwim ? mesh.swimming : mesh.walking,
    maxPathPolys: MAX_CORNERS,
  });
  const corridor = [...polys.getHeapView()];
  polys.destroy();
  // Detour reports success for a path that ends short.
  if (corridor.at(-1) !== to.polygon.ref) return undefined;
  const { straightPath, straightPathRefs, straightPathFlags, straightPathCount } =
    query.findStraightPath(start, end, corridor, {
      maxStraightPathPoints: 2 * corridor.length + 2,
      straightPathOptions: recast.Detour.DT_STRAIGHTPATH_AREA_CROSSINGS,
    });
  const waypoints = Array.from({ length: straightPathCount }, (_, index): Waypoint => {
    const behind = mesh.polygon(straightPathRefs.get(Math.max(0, index - 1))) ?? to.polygon;
    const point = [0, 1, 2].map((axis) => straightPath.get(3 * index + axis)) as Vec3;
    return { point, by: 'walk', pace: paceIn(behind.area) };
  });
  for (const array of [straightPath, straightPathRefs, straightPathFlags]) array.destroy();
  return waypoints;
}

/** The few places in a goal that are nearest to its middle. Around a hut, that is the side one comes from. */
function bestPlaces(graph: NavGraph, goal: Zone, entry: Vec3): NavPoint[] {
  const cost = ({ point }: NavPoint): number =>
    vec3.distance(point, goal.point) + 0.3 * vec3.distance(point, entry);
  return graph
    .placesIn(goal)
    .sort((a, b) => cost(a) - cost(b))
    .slice(0, 4);
}

/** `undefined` if `from` is off the mesh. */
export function findRoute(graph: NavGraph, from: Vec3, goal: Zone): Route | undefined {
  const [start] = graph.placesIn(graph.mesh.zoneAt(from));
  if (!start) return undefined;
  const { arrives, end, crossings } = scout(graph, start, goal);
  const waypoints: Waypoint[] = [];
  for (let leg = 0; leg <= crossings.length; leg++) {
    const [before, after]: (Crossing | undefined)[] = [crossings[leg - 1], crossings[leg]];
    // The scout stops at the goal's edge. The walk goes on to its middle if it can.
    const ends = after
      ? [after.from]
      : [...(arrives ? bestPlaces(graph, goal, end.point) : []), end];
    let walk: Waypoint[] | undefined;
    for (const to of ends) walk ??= walkBetween(graph, before?.to ?? start, to);
    if (!walk)
      return {
        arrives: false,
        waypoints: leg > 0 ? waypoints : [{ point: start.point, by: 'walk', pace: 1 }],
      };
    waypoints.push({ ...walk[0], by: before?.kind ?? 'walk' }, ...walk.slice(1));
  }
  return { arrives, waypoints };
}

/** In metres, and in seconds at a walking speed. A teleport takes neither. */
export function measureRoute(
  { waypoints }: Route,
  speed: number,
): { length: number; seconds: number } {
  let [length, seconds] = [0, 0];
  waypoints.forEach(({ point, by, pace }, index) => {
    if (index === 0 || by === 'teleport') return;
    const stretch = vec3.distance(waypoints[index - 1].point, point);
    length += stretch;
    seconds += stretch / (speed * pace);
  });
  return { length, seconds };
}
