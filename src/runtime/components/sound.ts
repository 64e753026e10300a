import { sound } from '../../core/model/components';
import { behaviourOf } from './behaviour';

export const soundBehaviour = behaviourOf(sound, ({ game, actor, variables, transform }) => {
  const source = `${actor.id} ${actor.components.length}`;
  let isDue = variables.autoplay;
  function cue(file: string | undefined, adjusts = false): void {
    const { volume, range, loop } = variables;
    const [entity, offset] = [actor.id, transform.position];
    game.world.cue({ kind: 'sound', entity, offset, source, file, volume, range, loop, adjusts });
    isDue &&= adjusts;
  }
  const [play, stop] = [() => cue(variables.file), () => cue(undefined)];
  return {
    // Autoplay waits for the first tick, since no cue listener is attached during `start`.
    tick: () => isDue && play(),
    changed: () => cue(variables.file, true),
    // Only a loop stops with its entity, so that a pickup's sound plays to its end.
    dispose: () => variables.loop && stop(),
    functions: { play, stop },
  };
});
