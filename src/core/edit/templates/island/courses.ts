import { baseHeight, paintedWaterAt } from '../../../scene/graphs/baseHeight';
import type { GraphNode } from '../../../model/graphs/graphNode';
import type { Level } from '../../../model/level/level';
import { lerp } from '../../../base/math/scalar';
import { LAKE, riverAt, ROAD, type IslandScale, type MapPoint } from './plan';

const RIVER_NODES = 14;

const tenths = (value: number): number => Math.round(value * 10) / 10;

/** Links nodes one after another, with ids that sort in that order. */
function withChain(level: Level, kind: string, nodes: readonly GraphNode[]): Level {
  const idAt = (index: number): string => `${kind}-${String(index + 1).padStart(2, '0')}`;
  const linked = nodes.map((node, index): [string, GraphNode] => [
    idAt(index),
    { kind, ...node, ...(index + 1 < nodes.length && { next: [idAt(index + 1)] }) },
  ]);
  return { ...level, graphNodes: level.graphNodes.with(linked) };
}

/** From inside the lake to just past the shore, widening as it goes. */
export function withRiver(level: Level, scale: IslandScale, mouth: number): Level {
  let lowest = Infinity;
  const nodes = Array.from({ length: RIVER_NODES }, (_, index): GraphNode => {
    const share = index / (RIVER_NODES - 1);
    const v = lerp(LAKE.centre[1] + 0.6 * LAKE.radius, mouth + 0.04, share);
    const [x, z] = scale.inMetres([riverAt(v), v]);
    // A node on a bank that the valley left standing is lowered, so that no link runs uphill.
    const ground = baseHeight(level, x, z);
    lowest = Math.min(lowest, Math.max(ground, paintedWaterAt(level, x, z)));
    const y = Math.min(0, Math.floor((lowest - ground) * 100) / 100);
    return {
      position: [x, y, z],
      width: tenths(Math.max(3, lerp(0.024, 0.042, share) * scale.unit)),
    };
  });
  return withChain(level, 'river', nodes);
}

export function withRoad(level: Level, scale: IslandScale, layer: string): Level {
  const nodeAt = (point: MapPoint): GraphNode => {
    const [x, z] = scale.inMetres(point);
    return { position: [x, 0, z], ...(scale.unit < 200 && { width: 3 }), layer, bridges: true };
  };
  return withChain(level, 'road', ROAD.map(nodeAt));
}
