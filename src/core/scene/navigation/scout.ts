import { vec3 } from 'gl-matrix';
import TinyQueue from 'tinyqueue';
import type { Vec3 } from '../../base/math/transform';
import { costOf, GROUND_COST } from './areas';
import type { Crossing } from './leaps';
import type { NavGraph } from './navGraph';
import type { NavPoint } from './navMesh';
import type { NavPolygon } from './navTile';
import type { Zone } from './zone';

/** What a crossing costs beyond its length, as metres of walking. A jump can go wrong, so it is dear. */
const PENALTIES = { drop: 6, jump: 15, teleport: 1, ride: 10 };
/** After this many polygons that were no nearer, the search from the goal's side begins. */
const DOUBT = 16;
/** It takes this many steps for each of the other's, since it ends the search soonest. */
const BACKWARD_STEPS = 3;
/** With no way to the goal, the search ends after this many polygons that were no nearer. */
const PATIENCE = 32;

interface Visit {
  readonly polygon: NavPolygon;
  /** Where the way enters the polygon. */
  readonly point: Vec3;
  readonly cost: number;
  readonly estimate: number;
  readonly previous?: Visit;
  readonly crossing?: Crossing;
}

export interface Scouted {
  readonly arrives: boolean;
  /** In the goal, or as near to it as was found. */
  readonly end: NavPoint;
  readonly crossings: readonly Crossing[];
}

/** The polygons that can be reached, those that promise the shortest way to `goal` first. */
function* visitsFrom(graph: NavGraph, start: NavPoint, goal: Vec3): Generator<Visit> {
  const teleports = graph.links.filter(({ kind }) => kind === 'teleport');
  const afterTeleport = Math.min(...teleports.map(({ to }) => vec3.distance(to.point, goal)));
  const left = (point: Vec3): number =>
    teleports.reduce(
      (least, { from }) => Math.min(least, vec3.distance(point, from.point) + afterTeleport),
      vec3.distance(point, goal),
    );
  const open = new TinyQueue<Visit>(
    [{ ...start, cost: 0, estimate: 0 }],
    (a, b) => a.estimate - b.estimate,
  );
  const done = new Set<NavPolygon>();
  for (let visit; (visit = open.pop());) {
    const previous: Visit = visit;
    if (done.has(previous.polygon)) continue;
    done.add(previous.polygon);
    yield previous;
    const rate = costOf(previous.polygon.area);
    const offer = ({ polygon, point }: NavPoint, extra: number, crossing?: Crossing): void => {
      const cost = previous.cost + extra;
      const estimate = cost + GROUND_COST * left(point);
      if (!done.has(polygon)) open.push({ polygon, point, cost, estimate, previous, crossing });
    };
    for (const polygon of graph.walksFrom(previous.polygon)) {
      if (done.has(polygon)) continue;
      const entry = graph.mesh.closestOn(polygon, previous.point);
      offer(entry, rate * vec3.distance(previous.point, entry.point));
    }
    for (const crossing of graph.crossingsFrom(previous.polygon)) {
      const { kind, from, to } = crossing;
      const across =
        PENALTIES[kind] + (kind === 'teleport' ? 0 : vec3.distance(from.point, to.point));
      offer(to, rate * vec3.distance(previous.point, from.point) + GROUND_COST * across, crossing);
    }
  }
}

/** The polygons from which some places can be reached. */
function* sourcesOf(graph: NavGraph, places: readonly NavPoint[]): Generator<NavPolygon> {
  const found = new Set(places.map(({ polygon }) => polygon));
  const walked: NavPolygon[] = [];
  let met = 0;
  for (const polygon of found) {
    yield polygon;
    for (const other of graph.walksFrom(polygon)) found.add(other);
    walked.push(polygon);
    // Crossings are dear to find, so they are left until there is nowhere else to walk.
    if (++met < found.size) continue;
    for (const each of walked.splice(0))
      for (const other of graph.crossingsOnto(each)) found.add(other);
  }
}

/**
 * Finds which crossings lead to a goal, and builds the tiles on the way. Detour cannot: it searches
 * only tiles that exist, and its links reach only the next tile. A second search goes out from the
 * goal, so that one which is walled in is given up without building the whole level.
 */
export function scout(graph: NavGraph, start: NavPoint, goal: Zone): Scouted {
  const places = graph.placesIn(goal);
  const goals = new Map(places.map((place) => [place.polygon, place]));
  const visited = new Set<NavPolygon>();
  let sources: Generator<NavPolygon> | undefined = sourcesOf(graph, places);
  let [isHopeless, fruitless] = [places.length === 0, 0];
  let best!: { visit: Visit; end: NavPoint; away: number };
  for (const visit of visitsFrom(graph, start, goal.point)) {
    const arrival = goals.get(visit.polygon);
    const end = arrival ?? graph.mesh.closestOn(visit.polygon, goal.point);
    const away = vec3.distance(end.point, goal.point);
    if (arrival || !best || away < best.away - 0.01) [best, fruitless] = [{ visit, end, away }, 0];
    if (arrival || (++fruitless > PATIENCE && isHopeless)) break;
    visited.add(visit.polygon);
    for (let step = 0; sources && fruitless > DOUBT && step < BACKWARD_STEPS; step++) {
      const { done, value }: IteratorResult<NavPolygon> = sources.next();
      if (done) isHopeless = true;
      if (done || visited.has(value)) sources = undefined;
    }
  }
  const crossings: Crossing[] = [];
  for (let visit: Visit | undefined = best.visit; visit; visit = visit.previous)
    if (visit.crossing) crossings.unshift(visit.crossing);
  return { arrives: goals.has(best.end.polygon), end: best.end, crossings };
}
