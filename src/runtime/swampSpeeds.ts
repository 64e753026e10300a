import { areasOf, graphFields, isInsidePolygon } from '../core/scene/graphs';
import { swampKind } from '../core/model/graphs';
import type { Level } from '../core/model/level';

/** The swamps of a level, which slow whoever walks in them. */
export class SwampSpeeds {
  private readonly swamps;

  constructor(level: Level) {
    this.swamps = areasOf(level, swampKind.kind).map(({ graph, polygon }) => ({
      polygon,
      speed: graphFields(level, graph, swampKind).speed,
    }));
  }

  /** Walking speed multiplier at a point: below 1 in swamps. */
  paceAt(x: number, z: number): number {
    return this.swamps.reduce(
      (pace, { polygon, speed }) => (isInsidePolygon(polygon, x, z) ? Math.min(pace, speed) : pace),
      1,
    );
  }
}
