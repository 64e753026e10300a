import { collider, rigidBody, trigger } from '../../core/model/components';
import type { Shape } from '../physics/shapes';
import { behaviourOf, type Behaviour, type ComponentContext } from './behaviour';

const shaped =
  (isTrigger: boolean) =>
  ({ game: { physics }, actor, variables, transform }: ComponentContext<Shape>): Behaviour => {
    let remove = physics.addShape(actor, variables, transform, isTrigger);
    return {
      changed() {
        remove();
        remove = physics.addShape(actor, variables, transform, isTrigger);
        actor.component(rigidBody.type)?.behaviour.changed?.();
      },
    };
  };

export const colliderBehaviour = behaviourOf(collider, shaped(false));
export const triggerBehaviour = behaviourOf(trigger, shaped(true));

export const rigidBodyBehaviour = behaviourOf(rigidBody, ({ game, actor, variables }) => {
  const apply = (): void => game.physics.makeDynamic(actor, variables);
  return { start: apply, changed: apply };
});
