import { findByName, nearestFirst } from '../idScope';
import { vec3 } from 'gl-matrix';
import type { Vec3 } from '../../../base/math/transform';
import type { Pin } from '../../nodes/nodeDefinition';
import type { Json } from '../../../records/json';
import { entity, IN, list, number, ONWARD, result, string, THEN, vector } from '../pins';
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

function allWithTag(node: Running): string[] {
  const tag = node.input<string>('tag');
  return [...node.world.entityIds()].filter((id) => node.world.describe(id)!.tags.includes(tag));
}

const lineTrace = defineNode({
  type: 'lineTrace',
  title: 'Line Trace',
  category: 'Entities',
  description:
    'Finds the first solid thing on a line, apart from Ignore and its children. For the ground or a wall, Hit Entity is empty.',
  inputs: [IN, vector('start'), vector('end'), entity('ignore')],
  outputs: [
    THEN,
    result('boolean', 'hit'),
    entity('hitEntity'),
    result('vector', 'location'),
    result('vector', 'normal'),
    result('number', 'distance'),
  ],
  run(node) {
    const [start, end] = [node.input<Vec3>('start'), node.input<Vec3>('end')];
    const hit = node.world.lineTrace(start, end, node.input('ignore'));
    node.output('hit', hit !== undefined);
    node.output('hitEntity', hit?.entity ?? '');
    node.output('location', hit?.location ?? end);
    node.output('normal', hit?.normal ?? [0, 0, 0]);
    node.output('distance', hit?.distance ?? vec3.distance(start, end));
    return ONWARD;
  },
});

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
    "One of the entities with this tag, and how many there are. Those in the owner's prefab instance come first.",
    [string('tag'), number('index')],
    [found, result('number', 'count')],
    (node, pin) => {
      const tagged = allWithTag(node);
      if (pin === 'count') return tagged.length;
      return nearestFirst(node.self, tagged)[Math.trunc(node.input('index'))] ?? '';
    },
  ),
  query(
    'getAllWithTag',
    'Get All with Tag',
    'The entities with this tag, as a list.',
    [string('tag')],
    [list('entities')],
    allWithTag,
  ),
  lineTrace,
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
