import type { Vec3 } from '../../../base/math/transform';
import { entity, flow, IN, number, ONWARD, THEN, vector } from '../pins';
import { defineNode, type Running } from '../scriptNode';

const category = 'Movement';
const target = entity('target');
const outputs = [THEN, flow('arrived'), flow('failed')];

function send(node: Running, goal: string | Vec3, follows: boolean): typeof ONWARD {
  const who = node.input<string>('target');
  node.world.moveTo(who, {
    goal,
    follows,
    speed: node.input('speed'),
    distance: node.input('distance'),
    onResult: (pin) => node.startTimer(`move ${node.id} ${who}`, 0, pin),
  });
  return ONWARD;
}

const moveTo = defineNode({
  type: 'moveTo',
  isLatent: true,
  title: 'Move To',
  category,
  description:
    "Walks the target to the destination, or to the goal entity if one is wired, and pauses its patrol. With no way there, it goes as near as it can and fails. A speed of 0 is the patrol's.",
  inputs: [
    IN,
    target,
    vector('destination'),
    entity('goal'),
    number('speed'),
    number('distance', 0.5),
  ],
  outputs,
  run: (node) =>
    send(node, node.input<string | Vec3>(node.isWired('goal') ? 'goal' : 'destination'), false),
});

const follow = defineNode({
  type: 'follow',
  isLatent: true,
  title: 'Follow',
  category,
  description:
    'Keeps the target near the goal entity, or the player if none is wired, and pauses its patrol. It arrives each time it catches up, and fails and ends when it can get no nearer.',
  inputs: [IN, target, entity('goal'), number('speed'), number('distance', 1.5)],
  outputs,
  run: (node) =>
    send(node, node.isWired('goal') ? node.input<string>('goal') : node.world.playerId, true),
});

const stop = defineNode({
  type: 'stop',
  title: 'Stop',
  category,
  description:
    'Ends a Move To or Follow, which then neither arrives nor fails, and pauses the patrol. Call Patrol: Resume sends it on its way again.',
  inputs: [IN, target],
  outputs: [THEN],
  run(node) {
    node.world.moveTo(node.input('target'), undefined);
    return ONWARD;
  },
});

export const movementNodes = [moveTo, follow, stop];
