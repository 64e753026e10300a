import { interact } from '../../core/model/components';
import { behaviourOf } from './behaviour';

export const interactBehaviour = behaviourOf(interact, ({ game, actor, variables, transform }) => {
  const interaction = { actor, variables, transform };
  game.interactions.all.add(interaction);
  return { dispose: () => game.interactions.all.delete(interaction) };
});
