import { script } from '../../core/model/components';
import type { ScriptInstance } from '../scripts/instance';
import { behaviourOf } from './behaviour';

export const scriptBehaviour = behaviourOf(script, ({ game, actor, variables }) => {
  let instance: ScriptInstance | undefined;
  return {
    start: () =>
      (instance = variables.script
        ? game.startScript(variables.script, actor.id, variables.variables)
        : undefined),
    dispose: () => instance && game.scripts.detach(instance),
  };
});
