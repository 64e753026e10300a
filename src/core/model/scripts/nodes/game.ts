import type { Pin } from '../../nodes/nodeDefinition';
import { IN, number, ONWARD, result, string, THEN } from '../pins';
import { defineNode, type Running, type ScriptNode } from '../scriptNode';

const category = 'Game';

export const action = (
  type: string,
  title: string,
  description: string,
  inputs: Pin[],
  act: (node: Running) => void,
): ScriptNode =>
  defineNode({
    type,
    title,
    category,
    description,
    inputs: [IN, ...inputs],
    outputs: [THEN],
    run: (node) => (act(node), ONWARD),
  });

export const gameNodes = [
  action(
    'print',
    'Print',
    'Writes to the console and the debug console.',
    [string('text', 'Hello')],
    (node) => node.print(node.input('text')),
  ),
  action(
    'showMessage',
    'Show Message',
    'Shows text to the player for a while.',
    [string('text'), number('duration', 4)],
    (node) => node.world.showMessage(node.input('text'), node.input('duration')),
  ),
  action('win', 'Win', 'Ends the game as won.', [string('message')], (node) =>
    node.world.finish('won', node.input('message')),
  ),
  action('lose', 'Lose', 'Ends the game as lost.', [string('message')], (node) =>
    node.world.finish('lost', node.input('message')),
  ),
  defineNode({
    type: 'getGameTime',
    title: 'Get Game Time',
    category,
    description: 'The seconds of play so far.',
    outputs: [result('number', 'seconds')],
    compute: (node) => node.world.time,
  }),
];
