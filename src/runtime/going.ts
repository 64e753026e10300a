import { areasOf, isInsidePolygon } from '../core/scene/graphs/areas';
import { graphFields } from '../core/scene/graphs/graphs';
import { swampKind } from '../core/model/graphs/kinds';
import type { Level } from '../core/model/level/level';

/** How heavy the going is across a level. */
export class Going {
  private readonly swamps;

  constructor(level: Level) {
    this.swamps = areasOf(level, swampKind.kind).map(({ graph, polygon }) => ({
      polygon,
      speed: graphFields(level, graph, swampKind).speed,
    }));
  }

  /** The share of walking speed that is left at a point. */
  paceAt(x: number, z: number): number {
    return this.swamps.reduce(
      (pace, { polygon, speed }) => (isInsidePolygon(polygon, x, z) ? Math.min(pace, speed) : pace),
      1,
    );
  }
}
