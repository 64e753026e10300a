import { Type } from '@sinclair/typebox';
import type { Pin } from '../../nodes/nodeDefinition';
import type { NodeRecord } from '../../nodes/nodeDoc';
import { Choice } from '../../../records/schema';
import { anything, entity, IN, ONWARD, result, THEN } from '../pins';
import { defineNode, textSetting, type ScriptNode } from '../scriptNode';

const category = 'Events';

export const event = (
  type: string,
  title: string,
  description: string,
  ...outputs: Pin[]
): ScriptNode =>
  defineNode({
    type,
    title,
    category,
    description,
    outputs: [THEN, ...outputs],
    run: () => ONWARD,
  });

const eventName = Type.String({
  description: 'The name that sender and receiver share.',
  default: '',
  widget: 'event',
});

export const receiveEvent = defineNode({
  ...event(
    'receiveEvent',
    'Receive Event',
    'Runs when an event of this name is sent to the owner, or to all.',
    result('any', 'payload'),
    entity('sender'),
  ),
  settings: Type.Object({ event: eventName }),
});

export const callEvent = defineNode({
  type: 'callEvent',
  title: 'Call Event',
  category,
  description:
    'Runs every Receive Event of this name, in all scripts or in those of the target, and then goes on.',
  settings: Type.Object({
    event: eventName,
    to: Choice(['all', 'target'], {
      description: 'Who receives it. With a wire into Target, only that entity does.',
      default: 'all',
    }),
  }),
  inputs: [IN, entity('target'), anything('payload')],
  outputs: [THEN],
  run(node) {
    const targeted = node.isWired('target') || node.input('to') === 'target';
    const to = targeted ? node.input<string>('target') : undefined;
    return [
      { event: node.input<string>('event').trim(), to, payload: node.input('payload') },
      'then',
    ];
  },
});

export const eventNameOf = (node: NodeRecord): string => textSetting(node, 'event').trim();

export const eventNodes = [
  event('beginPlay', 'Begin Play', 'Runs once, when play starts or the owner is spawned.'),
  event('tick', 'Tick', 'Runs 60 times a second.', result('number', 'deltaSeconds')),
  event(
    'onTriggerEnter',
    'On Trigger Enter',
    "Runs when something enters the owner's trigger.",
    entity('other'),
  ),
  event(
    'onTriggerExit',
    'On Trigger Exit',
    "Runs when something leaves the owner's trigger.",
    entity('other'),
  ),
  event(
    'onCollisionEnter',
    'On Collision Enter',
    'Runs when the owner starts to touch something. For the ground or a wall, Other is empty.',
    entity('other'),
  ),
  event(
    'onDeath',
    'On Death',
    "Runs when the owner's health reaches zero or, in a script of the level, anyone's.",
    entity('entity'),
    entity('killer'),
  ),
  event(
    'onInteract',
    'On Interact',
    "Runs when the player uses the owner's interact component.",
    entity('other'),
  ),
  event(
    'onRespawn',
    'On Respawn',
    'Runs when the player has died or fallen, and is back at the checkpoint.',
  ),
  receiveEvent,
  callEvent,
];
