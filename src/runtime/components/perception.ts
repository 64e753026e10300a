import { vec3 } from 'gl-matrix';
import { perception } from '../../core/model/components';
import { compose, type Vec3 } from '../../core/base';
import { isInCone, sightConeOf, type SightCone } from '../../core/scene/characters';
import type { Actor } from '../actor';
import type { Perceiver } from '../senses';
import { behaviourOf } from './behaviour';
import { isDead } from './health';

/**
 * Metres added to the search radius, since a tall target's head may be in range while its origin is
 * not.
 */
const TALLEST = 4;

export const perceptionBehaviour = behaviourOf(
  perception,
  ({ game, actor, variables, transform }) => {
    const { senses } = game.world;
    const state = Object.assign(variables, { target: '', lastSeen: [0, 0, 0] as Vec3 });
    /** When and where it last saw each, in the order that it sighted them. */
    const seen = new Map<Actor, { time: number; position: Vec3 }>();
    const coneOf = (): SightCone => sightConeOf(state, compose(actor.transform, transform));
    const isAwake = (): boolean => state.enabled && !isDead(actor);
    const perceiver: Perceiver = {
      actor,
      get hearing() {
        return isAwake() ? state.hearing : 0;
      },
      get ear() {
        return coneOf().eye;
      },
      look() {
        if (isAwake()) notice();
        if (seen.size > 0) forget();
      },
    };
    senses.register(perceiver);

    function sees(cone: SightCone, other: Actor): boolean {
      // A target that is already seen is tracked at any angle, until it is out of range or hidden.
      const covers = (point: Vec3): boolean =>
        seen.has(other) ? vec3.distance(cone.eye, point) <= cone.range : isInCone(cone, point);
      return senses
        .sightPoints(other)
        .some((point) => covers(point) && senses.isClear(cone.eye, point, actor, other));
    }

    function notice(): void {
      const cone = coneOf();
      for (const other of senses.withTag(state.tag).within(cone.eye, cone.range + TALLEST)) {
        if (other === actor || !sees(cone, other)) continue;
        const { position } = other.transform;
        if (!seen.has(other)) game.scripts.raise('onSee', { other: other.id, position }, actor.id);
        seen.set(other, { time: game.time, position });
      }
    }

    function forget(): void {
      if (isDead(actor)) seen.clear();
      for (const [other, { time, position }] of seen) {
        if (game.time - time <= state.memory) continue;
        seen.delete(other);
        game.scripts.raise('onLoseSight', { other: other.id, position }, actor.id);
      }
      const [first] = seen;
      state.target = first?.[0].id ?? '';
      if (first) state.lastSeen = first[1].position;
    }

    return {
      start: () => senses.hearingChanged(perceiver),
      changed: () => senses.hearingChanged(perceiver),
      dispose: () => senses.dismiss(perceiver),
    };
  },
);
