import type { Level } from '../../model/level/level';
import { clamp } from '../../base/math/scalar';
import { mapPointOf } from '../../model/graphs/graphNode';
import { graphsOf, type Graph } from './graphs';
import { lengthOf, shareAlong, type MapPoint } from '../../base/math/plane';

export type Polygon = MapPoint[];

export interface Area {
  readonly graph: Graph;
  /** Its corners in order. It may be concave. */
  readonly polygon: Polygon;
}

/** Each node's neighbours, without the nodes on branches that lead nowhere. */
function loopsOf({ nodes, links }: Graph): Map<string, Set<string>> {
  const neighbours = new Map(nodes.map((id) => [id, new Set<string>()]));
  for (const [from, to] of links.filter(([from, to]) => from !== to)) {
    neighbours.get(from)!.add(to);
    neighbours.get(to)!.add(from);
  }
  const queue = [...nodes];
  for (const id of queue) {
    const around = neighbours.get(id);
    if (!around || around.size > 1) continue;
    neighbours.delete(id);
    for (const other of around) {
      neighbours.get(other)!.delete(id);
      queue.push(other);
    }
  }
  return neighbours;
}

/** The outer edge of what a graph encloses, whichever way its links point. Open, it has none. */
export function outlineOf(level: Level, graph: Graph): Polygon | undefined {
  const loops = loopsOf(graph);
  if (loops.size === 0) return undefined;
  const pointOf = (id: string): MapPoint => mapPointOf(level.graphNodes.get(id)!);
  const fanOf = (id: string): string[] => {
    const [x, z] = pointOf(id);
    const bearing = (other: string): number =>
      Math.atan2(pointOf(other)[1] - z, pointOf(other)[0] - x);
    return [...loops.get(id)!].sort((a, b) => bearing(a) - bearing(b));
  };
  // The westmost node is on the outside, and always taking the next link round stays there.
  const first = [...loops.keys()].reduce((a, b) => (pointOf(b)[0] < pointOf(a)[0] ? b : a));
  const [second] = fanOf(first);
  const polygon: Polygon = [];
  let [from, to] = [first, second];
  do {
    polygon.push(pointOf(from));
    const fan = fanOf(to);
    [from, to] = [to, fan[(fan.indexOf(from) + 1) % fan.length]];
  } while (from !== first || to !== second);
  return polygon;
}

const found = new WeakMap<Level['graphNodes'], Map<string, readonly Area[]>>();

/** What the closed graphs of one kind enclose. */
export function areasOf(level: Level, kind: string): readonly Area[] {
  const byKind = found.get(level.graphNodes) ?? new Map<string, readonly Area[]>();
  if (!byKind.has(kind)) {
    const areas = graphsOf(level).flatMap((graph) => {
      const polygon = graph.kind === kind && outlineOf(level, graph);
      return polygon ? [{ graph, polygon }] : [];
    });
    found.set(level.graphNodes, byKind.set(kind, areas));
  }
  return byKind.get(kind)!;
}

/** The x of each place where a polygon's edge crosses the line at `z`, in no order. */
export function crossingsAt(polygon: Readonly<Polygon>, z: number): number[] {
  const crossings: number[] = [];
  let last = polygon[polygon.length - 1];
  for (const corner of polygon) {
    if (corner[1] > z !== last[1] > z)
      crossings.push(last[0] + ((z - last[1]) / (corner[1] - last[1])) * (corner[0] - last[0]));
    last = corner;
  }
  return crossings;
}

/** Whether a point is inside, given `crossingsAt` its z. */
export function isBetweenCrossings(crossings: readonly number[], x: number): boolean {
  let inside = false;
  for (const crossing of crossings) if (crossing > x) inside = !inside;
  return inside;
}

export const isInsidePolygon = (polygon: Readonly<Polygon>, x: number, z: number): boolean =>
  isBetweenCrossings(crossingsAt(polygon, z), x);

/** The distance to a polygon's edge: positive inside it, and negative outside. */
export function depthInPolygon(polygon: Readonly<Polygon>, x: number, z: number): number {
  let nearest = Infinity;
  let last = polygon[polygon.length - 1];
  for (const corner of polygon) {
    const dx = corner[0] - last[0];
    const dz = corner[1] - last[1];
    const share = clamp(shareAlong(dx, dz, x - last[0], z - last[1]), 0, 1);
    nearest = Math.min(nearest, lengthOf(x - last[0] - dx * share, z - last[1] - dz * share));
    last = corner;
  }
  return isInsidePolygon(polygon, x, z) ? nearest : -nearest;
}
