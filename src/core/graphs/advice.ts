import type { Level } from '../level/level';
import { gridOf } from '../terrain/grid';
import { groundHeight } from '../terrain/ground';
import { count } from '../words';
import { isInsidePolygon, outlineOf, type Polygon } from './areas';
import { riseOf } from './courses';
import { graphFields, type Graph } from './graphs';
import { riverKind, roadKind, swampKind, waterKind } from './kinds';
import { boundsOf } from './plane';
import { lerp } from '../math/scalar';

const PROBES = 24;

/** The lowest ground in a polygon, as far as its corners and a coarse grid of probes can tell. */
function lowestGroundIn(level: Level, polygon: Polygon): number {
  const { minX, minZ, maxX, maxZ } = boundsOf(polygon);
  const probes = Array.from({ length: PROBES * PROBES }, (_, at): [number, number] => [
    lerp(minX, maxX, ((at % PROBES) + 0.5) / PROBES),
    lerp(minZ, maxZ, (Math.floor(at / PROBES) + 0.5) / PROBES),
  ]).filter((point) => isInsidePolygon(polygon, ...point));
  return [...polygon, ...probes].reduce(
    (lowest, point) => Math.min(lowest, groundHeight(level, ...point)),
    Infinity,
  );
}

/** Why a graph does not show as its author will expect, and what to do about it. */
export function adviceOn(level: Level, graph: Graph): string | undefined {
  if (graph.kind === riverKind.kind) {
    const rises = graph.links.map((link) => riseOf(level, link)).filter((rise) => rise > 0);
    if (rises.length === 0) return undefined;
    return `It runs uphill along ${count(rises.length, 'link')}, drawn in red, by up to ${Math.max(...rises).toFixed(2)} m. Move or lower those nodes, or reverse the links.`;
  }
  if (graph.kind === roadKind.kind) {
    const isBare = gridOf(level) && graphFields(level, graph, roadKind).layer === undefined;
    return isBare ? 'Choose a layer for it to paint.' : undefined;
  }
  if (graph.kind !== waterKind.kind && graph.kind !== swampKind.kind) return undefined;
  const polygon = outlineOf(level, graph);
  if (!polygon) return 'Close the loop to fill it.';
  if (graph.kind === swampKind.kind) return undefined;
  const [surface, lowest] = [
    graphFields(level, graph, waterKind).level,
    lowestGroundIn(level, polygon),
  ];
  const isDry = gridOf(level) ? surface <= lowest : surface < lowest;
  return isDry
    ? `The water is under the ground. Raise its level above ${lowest.toFixed(2)} m.`
    : undefined;
}
