import { Type } from '@sinclair/typebox';
import { Choice } from '../../../records/schema';
import { SoundFile } from '../../components/builtIn/sound';
import type { ClipCue } from '../cue';
import { entity, IN, number, ONWARD, result, string, THEN } from '../pins';
import { defineNode } from '../scriptNode';
import { event } from './events';

const category = 'Characters';
const target = entity('target');
const noticed = [entity('other'), result('vector', 'position')];

const makeNoise = defineNode({
  type: 'makeNoise',
  title: 'Make Noise',
  category,
  description:
    'Sends On Hear to those near the target. A loudness of 1 carries as far as running does.',
  inputs: [IN, target, number('loudness', 1)],
  outputs: [THEN],
  run(node) {
    node.world.senses.makeNoise(node.input('target'), node.input('loudness'));
    return ONWARD;
  },
});

const playSound = defineNode({
  type: 'playSound',
  title: 'Play Sound',
  category,
  description:
    'Plays a sound once, at the target. With a range of 0, or no target, it is heard everywhere.',
  settings: Type.Object({ sound: { ...SoundFile(), default: '' } }),
  inputs: [IN, target, number('volume', 1), number('range', 25)],
  outputs: [THEN],
  run(node) {
    node.world.cue({
      kind: 'sound',
      entity: node.input<string>('target'),
      file: node.input<string>('sound'),
      volume: node.input<number>('volume'),
      range: node.input<number>('range'),
      loop: false,
    });
    return ONWARD;
  },
});

export const playAnimation = defineNode({
  type: 'playAnimation',
  title: 'Play Animation',
  category,
  description:
    "Plays one of the clips of the target's model, and goes on at once. An empty name goes back to standing and walking.",
  settings: Type.Object({
    mode: Choice(['once', 'loop', 'hold'], {
      description: 'Whether it plays once, repeats, or stays in its last pose.',
      default: 'once',
    }),
  }),
  inputs: [IN, target, string('clip')],
  outputs: [THEN],
  run(node) {
    node.world.cue({
      kind: 'clip',
      entity: node.input<string>('target'),
      clip: node.input<string>('clip'),
      mode: node.input<ClipCue['mode']>('mode'),
    });
    return ONWARD;
  },
});

export const characterNodes = [
  event('onSee', 'On See', "Runs when the owner's perception sights something.", ...noticed),
  event(
    'onLoseSight',
    'On Lose Sight',
    'Runs when what the owner saw has stayed hidden for a while. Position is where it was last seen.',
    ...noticed,
  ),
  event(
    'onHear',
    'On Hear',
    "Runs when the owner's perception hears the player's steps, or Make Noise.",
    ...noticed,
    result('number', 'loudness'),
  ),
  makeNoise,
  playSound,
  playAnimation,
];
