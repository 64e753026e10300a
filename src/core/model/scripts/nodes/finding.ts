import type { Pin } from '../../nodes/nodeDefinition';
import type { Json } from '../../../records/json';
import { entity, number, result, string } from '../pins';
import { defineNode, type Running, type ScriptNode } from '../scriptNode';

const query = (
  type: string,
  title: string,
  description: string,
  inputs: Pin[],
  outputs: Pin[],
  compute: (node: Running, pin: string) => Json,
): ScriptNode =>
  defineNode({ type, title, category: 'Entities', description, inputs, outputs, compute });

const [target, found] = [entity('target'), entity('entity')];

export const findingNodes = [
  query('self', 'Self', 'The entity that owns the script.', [], [found], (node) => node.self),
  query(
    'getPlayer',
    'Get Player',
    "The player's character.",
    [],
    [found],
    (node) => node.world.playerId,
  ),
  query(
    'findByName',
    'Find by Name',
    'The first entity of this name, or else with this id.',
    [string('name')],
    [found],
    (node) => {
      const { world } = node;
      const name = node.input<string>('name');
      return (
        [...world.entityIds()].find((id) => world.describe(id)!.name === name) ??
        (world.describe(name) ? name : '')
      );
    },
  ),
  query(
    'findByTag',
    'Find by Tag',
    'One of the entities with this tag, and how many there are. A For Loop can visit them all.',
    [string('tag'), number('index')],
    [found, result('number', 'count')],
    (node, pin) => {
      const tag = node.input<string>('tag');
      const tagged = [...node.world.entityIds()].filter((id) =>
        node.world.describe(id)!.tags.includes(tag),
      );
      return pin === 'count' ? tagged.length : (tagged[Math.trunc(node.input('index'))] ?? '');
    },
  ),
  query(
    'hasTag',
    'Has Tag',
    'Whether the target has this tag. The player has the tag "player".',
    [target, string('tag', 'player')],
    [result('boolean')],
    (node) => node.world.describe(node.input('target'))?.tags.includes(node.input('tag')) ?? false,
  ),
  query(
    'isValid',
    'Is Valid',
    'Whether the target exists.',
    [target],
    [result('boolean')],
    (node) => node.world.describe(node.input('target')) !== undefined,
  ),
  query(
    'getName',
    'Get Name',
    "The target's name.",
    [target],
    [result('string', 'name')],
    (node) => node.world.describe(node.input('target'))?.name ?? '',
  ),
];
