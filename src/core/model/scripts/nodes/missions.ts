import { Type } from '@sinclair/typebox';
import { Reference } from '../../../records/schema';
import { entity, pinFor, string } from '../pins';
import { action } from './game';

const level = Reference('level', { description: 'The level to go to.', default: '' });
const start = Type.String({
  description: 'The id or name of the entity to arrive at. Without one, the player start.',
  default: '',
});
const objective = string('name', 'objective');

export const openLevel = action(
  'openLevel',
  'Open Level',
  'Goes to another level at the end of this tick. Game variables and objectives go along.',
  [pinFor('level', level), pinFor('start', start)],
  (node) => node.world.mission.openLevel(node.input('level'), node.input('start')),
);

export const missionNodes = [
  openLevel,
  action(
    'setCheckpoint',
    'Set Checkpoint',
    'From now on, a player who dies or falls comes back where the target is now, with full health.',
    [entity('target')],
    (node) => node.world.mission.setCheckpoint(node.input('target')),
  ),
  action('clearCheckpoint', 'Clear Checkpoint', 'Lets dying end the game again.', [], (node) =>
    node.world.mission.clearCheckpoint(),
  ),
  action(
    'setObjective',
    'Set Objective',
    'Shows an objective on the screen, or changes the text of the one with this name.',
    [objective, string('text')],
    (node) => node.world.mission.setObjective(node.input('name'), node.input('text')),
  ),
  action(
    'completeObjective',
    'Complete Objective',
    'Ticks off an objective.',
    [objective],
    (node) => node.world.mission.completeObjective(node.input('name')),
  ),
  action(
    'removeObjective',
    'Remove Objective',
    'Takes an objective off the screen.',
    [objective],
    (node) => node.world.mission.removeObjective(node.input('name')),
  ),
];
