import { findByName, nearestFirst } from '../idScope';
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
    "The first entity of this name, or else with this id or path. The owner's prefab instance is searched first.",
    [string('name')],
    [found],
    (node) => findByName(node.world, node.self, node.input('name')) ?? '',
  ),
  query(
    'findByTag',
    'Find by Tag',
    "One of the entities with this tag, and how many there are. Those in the owner's prefab instance come first. A For Loop can visit them all.",
    [string('tag'), number('index')],
    [found, result('number', 'count')],
    (node, pin) => {
      const tag = node.input<string>('tag');
      const tagged = [...node.world.entityIds()].filter((id) =>
        node.world.describe(id)!.tags.includes(tag),
      );
      if (pin === 'count') return tagged.length;
      return nearestFirst(node.self, tagged)[Math.trunc(node.input('index'))] ?? '';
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
