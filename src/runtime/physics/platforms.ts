import type Rapier from '@dimforge/rapier3d-compat';
import {
  compose,
  IDENTITY,
  relativeTo,
  subtract,
  type Transform,
  type Vec3,
} from '../../core/base';
import type { Physics } from './physics';

/** A gap that still counts as a touch. It is wider than the one that the controller keeps. */
const REACH = 0.15;

/** A kinematic body that the player is next to or stands on. */
export interface Platform {
  readonly body: Rapier.RigidBody;
  /** The y of its surface's normal, where the player is. */
  readonly flatness: number;
  /** How far that place moves in the coming step. */
  readonly motion: Vec3;
}

const transformOf = (at: Rapier.Vector, { x, y, z, w }: Rapier.Rotation): Transform => ({
  ...IDENTITY,
  position: [at.x, at.y, at.z],
  quaternion: [x, y, z, w],
});

function motionAt(body: Rapier.RigidBody, { x, y, z }: Rapier.Vector): Vec3 {
  const point: Transform = { ...IDENTITY, position: [x, y, z] };
  const local = relativeTo(transformOf(body.translation(), body.rotation()), point);
  const next = compose(transformOf(body.nextTranslation(), body.nextRotation()), local);
  return subtract(next.position, point.position);
}

/** The kinematic bodies that a capsule touches. */
export function platformsAround({ space, engine }: Physics, capsule: Rapier.Collider): Platform[] {
  const { EXCLUDE_SENSORS, ONLY_KINEMATIC } = engine.QueryFilterFlags;
  const near: Rapier.Collider[] = [];
  space.intersectionsWithShape(
    capsule.translation(),
    capsule.rotation(),
    new engine.Capsule(capsule.halfHeight(), capsule.radius() + REACH),
    (collider) => near.push(collider) > 0,
    EXCLUDE_SENSORS | ONLY_KINEMATIC,
    undefined,
    capsule,
  );
  return near.flatMap((collider) => {
    const [body, contact] = [collider.parent()!, collider.contactCollider(capsule, REACH)];
    return contact
      ? [{ body, flatness: contact.normal1.y, motion: motionAt(body, contact.point1) }]
      : [];
  });
}
