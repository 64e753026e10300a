import { vec3 } from 'gl-matrix';
import { mover } from '../../core/model/components';
import { add, clamp, quaternionOf, rotated, scaled, smoothstep, turned } from '../../core/base';
import { behaviourOf } from './behaviour';

export const moverBehaviour = behaviourOf(mover, ({ game, actor, variables }) => {
  const closed = actor.local;
  let share = Number(variables.open);
  let wasNear = false;
  // Acts only as the player enters or leaves the range, so that a script can still close it
  // meanwhile.
  const sensePlayer = (reach: number): void => {
    const isNear =
      vec3.distance(game.player.actor.transform.position, actor.transform.position) < reach;
    if (isNear !== wasNear) variables.open = wasNear = isNear;
  };
  const place = (): void => {
    const eased = smoothstep(0, 1, share);
    const position = add(
      closed.position,
      rotated(scaled(variables.offset, eased), closed.quaternion),
    );
    actor.setLocal({
      ...closed,
      position,
      quaternion: turned(quaternionOf(scaled(variables.turn, eased)), closed.quaternion),
    });
  };
  return {
    start: () => share > 0 && place(),
    tick(seconds) {
      if (variables.openWithin) sensePlayer(variables.openWithin);
      if (share === Number(variables.open)) {
        if (!variables.loop) return;
        variables.open = !variables.open;
      }
      share = clamp(share + (variables.open ? seconds : -seconds) / variables.duration, 0, 1);
      place();
    },
    functions: {
      open: () => (variables.open = true),
      close: () => (variables.open = false),
      toggle: () => (variables.open = !variables.open),
    },
  };
});
