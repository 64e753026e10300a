import type { Level } from '../../model/level/level';
import { memoized } from '../../base/memo';
import { areasOf, type Polygon } from './areas';
import { graphFields } from './graphs';
import { waterKind } from '../../model/graphs/kinds';
import { boundsOf, type MapBounds, type MapPoint } from '../../base/math/plane';

/** What a closed water graph holds. */
export interface Pond {
  readonly polygon: Polygon;
  readonly bounds: MapBounds;
  readonly surface: number;
}

export const pondsOf = memoized((level: Level): readonly Pond[] =>
  areasOf(level, waterKind.kind).map(({ graph, polygon }) => ({
    polygon,
    bounds: boundsOf(polygon),
    surface: graphFields(level, graph, waterKind).level,
  })),
);

/** Every edge of every pond, by a key that also holds its pond and level. */
const shoresOf = (level: Level): Map<string, MapPoint[]> =>
  new Map(
    pondsOf(level).flatMap(({ polygon, surface }, pond) =>
      polygon.map((corner, index) => {
        const edge = [corner, polygon.at(index - 1)!];
        return [`${pond} ${surface} ${edge.join(' ')}`, edge] as const;
      }),
    ),
  );

/** The box outside which two versions have the same ponds: the one around the edges that differ. */
export function changedPonds(before: Level, after: Level, margin: number): MapBounds | undefined {
  if (before.graphNodes === after.graphNodes) return undefined;
  const [old, shores] = [shoresOf(before), shoresOf(after)];
  const corners = [...old, ...shores].flatMap(([key, edge]) =>
    old.has(key) && shores.has(key) ? [] : edge,
  );
  return corners.length > 0 ? boundsOf(corners, margin) : undefined;
}
