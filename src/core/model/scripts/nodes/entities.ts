import { Type } from '@sinclair/typebox';
import type { Vec3 } from '../../../base/math/transform';
import type { Pin } from '../../nodes/nodeDefinition';
import { Reference } from '../../../records/schema';
import { entity, IN, ONWARD, result, THEN, vector } from '../pins';
import { defineNode, type Pose, type ScriptNode } from '../scriptNode';

const category = 'Entities';
const target = entity('target');
const [position, rotation, scale] = [
  vector('position'),
  vector('rotation'),
  vector('scale', [1, 1, 1]),
];

const getTransform = defineNode({
  type: 'getTransform',
  title: 'Get Transform',
  category,
  description: 'Where the target is, in world space.',
  inputs: [target],
  outputs: [position, rotation, scale].map(({ name }) => result('vector', name)),
  compute: (node, pin) => node.world.poseOf(node.input('target'))?.[pin as keyof Pose] ?? null,
});

const setter = (type: string, title: string, description: string, ...parts: Pin[]): ScriptNode =>
  defineNode({
    type,
    title,
    category,
    description,
    inputs: [IN, target, ...parts],
    outputs: [THEN],
    run(node) {
      node.world.setPose(
        node.input('target'),
        Object.fromEntries(parts.map(({ name }) => [name, node.input<Vec3>(name)])),
      );
      return ONWARD;
    },
  });

const spawn = defineNode({
  type: 'spawn',
  title: 'Spawn',
  category,
  description: 'Makes a new entity from an Object, or a new instance of a prefab.',
  settings: Type.Object({
    object: Reference('object', { description: 'The Object to make.', default: '' }),
    prefab: Reference('prefab', {
      description: 'The prefab to make instead, with its entities and patrols.',
      default: '',
    }),
  }),
  inputs: [IN, position, rotation],
  outputs: [THEN, entity('entity')],
  run(node) {
    const { world } = node;
    const prefab = node.input<string>('prefab');
    const pose = { position: node.input<Vec3>('position'), rotation: node.input<Vec3>('rotation') };
    node.output(
      'entity',
      prefab ? world.spawnPrefab(prefab, pose) : world.spawn(node.input('object'), pose),
    );
    return ONWARD;
  },
});

const destroy = defineNode({
  type: 'destroy',
  title: 'Destroy',
  category,
  description:
    'Removes the target and its children, with their timers. The flow that is under way goes on.',
  inputs: [IN, target],
  outputs: [THEN],
  run(node) {
    node.world.destroy(node.input('target'));
    return ONWARD;
  },
});

export const entityNodes = [
  getTransform,
  setter(
    'setTransform',
    'Set Transform',
    'Places the target, in world space. Its children go along.',
    position,
    rotation,
    scale,
  ),
  setter('setPosition', 'Set Position', 'Moves the target without turning it.', position),
  setter('setRotation', 'Set Rotation', 'Turns the target on the spot.', rotation),
  spawn,
  destroy,
];
