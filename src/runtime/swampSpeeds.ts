import { areasOf, graphFields, isBridgedAt, isInsidePolygon } from '../core/scene/graphs';
import { swampKind } from '../core/model/graphs';
import type { Level } from '../core/model/level';

/** The swamps of a level, which slow whoever walks in them. */
export class SwampSpeeds {
  private readonly swamps;

  constructor(private readonly level: Level) {
    this.swamps = areasOf(level, swampKind.kind).map(({ graph, polygon }) => ({
      polygon,
      speed: graphFields(level, graph, swampKind).speed,
    }));
  }

  /** Walking speed multiplier at a point: below 1 in swamps, except on a bridge. */
  paceAt(x: number, z: number): number {
    const slowest = this.swamps.reduce(
      (pace, { polygon, speed }) => (isInsidePolygon(polygon, x, z) ? Math.min(pace, speed) : pace),
      1,
    );
    return slowest < 1 && isBridgedAt(this.level, x, z) ? 1 : slowest;
  }
}
