import { vec3 } from 'gl-matrix';
import { damage } from '../../core/model/components';
import { transformPoint } from '../../core/base';
import { behaviourOf } from './behaviour';

export const damageBehaviour = behaviourOf(damage, ({ game, actor, variables, transform }) => ({
  tick(seconds) {
    if (actor.component('health')?.variables.current === 0) return;
    const centre = transformPoint(actor.transform, transform.position);
    for (const mortal of game.mortals) {
      const spared =
        mortal.actor === actor || (variables.team !== '' && mortal.team === variables.team);
      if (!spared && vec3.distance(centre, mortal.actor.transform.position) <= variables.range) {
        mortal.hurt(variables.rate * seconds, actor.id);
      }
    }
  },
}));
