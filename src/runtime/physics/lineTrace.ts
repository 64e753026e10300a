import { add, scaled, subtract, type Vec3 } from '../../core/base';
import type { TraceHit } from '../../core/model/scripts';
import type { Actor } from '../actor';
import { asVector } from './engine';
import type { Physics } from './physics';

/** The first solid shape on a line that does not belong to an ignored actor. */
export function lineTrace(
  physics: Physics,
  start: Vec3,
  end: Vec3,
  ignored: ReadonlySet<Actor | undefined>,
): TraceHit | undefined {
  const line = subtract(end, start);
  const length = Math.hypot(...line);
  if (!(length > 0 && length < Infinity)) return undefined;
  const direction = scaled(line, 1 / length);
  const { Ray, QueryFilterFlags } = physics.engine;
  const hit = physics.space.castRayAndGetNormal(
    new Ray(asVector(start), asVector(direction)),
    length,
    true,
    QueryFilterFlags.EXCLUDE_SENSORS,
    undefined,
    undefined,
    undefined,
    (shape) => !ignored.has(physics.actorOf(shape)),
  );
  if (!hit) return undefined;
  const { collider, timeOfImpact: distance, normal } = hit;
  return {
    entity: physics.actorOf(collider)?.id ?? '',
    location: add(start, scaled(direction, distance)),
    normal: [normal.x, normal.y, normal.z],
    distance,
  };
}
