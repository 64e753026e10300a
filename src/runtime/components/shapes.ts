import { collider, rigidBody, trigger } from '../../core/model/components';
import { colliderShapes, collidingVisuals } from '../../core/scene/collision';
import { archetypeOf } from '../../core/scene/entities';
import type { Actor } from '../actor';
import { onBodyOf } from '../physics/physics';
import { behaviourOf, type Behaviour } from './behaviour';

/** Adds a component's shapes, and again whenever a script changes it. `add` returns their removals. */
function shaped(actor: Actor, add: () => (() => void)[]): Behaviour {
  let removals = add();
  return {
    changed() {
      for (const remove of removals) remove();
      removals = add();
      actor.component(rigidBody.type)?.behaviour.changed?.();
    },
  };
}

export const colliderBehaviour = behaviourOf(collider, ({ game, actor, variables, transform }) =>
  shaped(actor, () => {
    const archetype = archetypeOf(game.catalog, actor.entity);
    const shapes = colliderShapes(
      archetype,
      variables,
      onBodyOf(actor, transform),
      game.collisionModels,
    );
    const [unloaded] = shapes.length === 0 ? collidingVisuals(archetype) : [];
    if (unloaded)
      game.report(`The collision of ${unloaded.name} was not loaded, so it does not collide.`);
    return shapes.map((shape) => game.physics.attach(actor, shape));
  }),
);

export const triggerBehaviour = behaviourOf(trigger, ({ game, actor, variables, transform }) =>
  shaped(actor, () => [game.physics.addShape(actor, variables, transform, true)]),
);

export const rigidBodyBehaviour = behaviourOf(rigidBody, ({ game, actor, variables }) => {
  const apply = (): void => game.physics.makeDynamic(actor, variables);
  return { start: apply, changed: apply };
});
