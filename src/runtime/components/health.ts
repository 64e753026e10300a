import { health } from '../../core/model/components';
import type { Actor } from '../actor';
import { behaviourOf } from './behaviour';

/** Something that can be hurt. */
export interface Mortal {
  readonly actor: Actor;
  readonly team: string;
  hurt(amount: number, by: string): void;
}

export const isDead = (actor: Actor): boolean => actor.component('health')?.variables.current === 0;

export const healthBehaviour = behaviourOf(health, ({ game, actor, variables }) => {
  const state = Object.assign(variables, { current: variables.max });
  let dead = false;
  function setTo(amount: number, killer = ''): void {
    state.current = Math.max(0, Math.min(amount, state.max));
    const dies = !dead && state.current === 0;
    dead = state.current === 0;
    if (dies) game.announceDeath(actor, killer);
  }
  const mortal: Mortal = {
    actor,
    get team() {
      return state.team;
    },
    hurt: (amount, by) => setTo(state.current - amount, by),
  };
  game.mortals.add(mortal);
  return {
    changed: () => setTo(state.current),
    dispose: () => game.mortals.delete(mortal),
    functions: { kill: () => setTo(0), restore: () => setTo(state.max) },
  };
});
