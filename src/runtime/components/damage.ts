import { damage } from '../../core/model/components';
import { transformPoint } from '../../core/base';
import { behaviourOf } from './behaviour';
import { isDead } from './health';

export const damageBehaviour = behaviourOf(damage, ({ game, actor, variables, transform }) => {
  const isCentred = transform.position.every((offset) => offset === 0);
  return {
    tick(seconds) {
      const centre = isCentred
        ? actor.transform.position
        : transformPoint(actor.transform, transform.position);
      const { range, rate, team, needsSight } = variables;
      const victims = game.mortals
        .within(centre, range)
        .filter((mortal) => mortal.actor !== actor && (team === '' || mortal.team !== team));
      if (victims.length === 0 || isDead(actor)) return;
      for (const mortal of victims) {
        if (!needsSight || game.world.senses.isExposed(mortal.actor, centre, actor))
          mortal.hurt(rate * seconds, actor.id);
      }
    },
  };
});
