import { boolean, flow, IN, number, ONWARD, string, THEN } from '../pins';
import { defineNode, type Running } from '../scriptNode';

const category = 'Flow';

const delay = defineNode({
  type: 'delay',
  isLatent: true,
  title: 'Delay',
  category,
  description: 'Goes on after a time. While it is waiting, it ignores being entered again.',
  inputs: [IN, number('duration', 0.2)],
  outputs: [flow('completed')],
  run(node) {
    const timer = `delay ${node.id}`;
    if (!node.hasTimer(timer)) node.startTimer(timer, node.input('duration'), 'completed');
    return [];
  },
});

const timerOf = (node: Running): string => `timer ${node.input<string>('name')}`;

const setTimer = defineNode({
  type: 'setTimer',
  isLatent: true,
  title: 'Set Timer',
  category,
  description:
    'Goes on at once, and leaves by Elapsed when the time is up. Setting a name again restarts it, and a time of 0 clears it.',
  inputs: [IN, string('name', 'timer'), number('time', 1), boolean('looping')],
  outputs: [THEN, flow('elapsed')],
  run(node) {
    const time = node.input<number>('time');
    if (time > 0) node.startTimer(timerOf(node), time, 'elapsed', node.input<boolean>('looping'));
    else node.clearTimer(timerOf(node));
    return ONWARD;
  },
});

const clearTimer = defineNode({
  type: 'clearTimer',
  title: 'Clear Timer',
  category,
  description: "Stops this script's timer of that name.",
  inputs: [IN, string('name', 'timer')],
  outputs: [THEN],
  run(node) {
    node.clearTimer(timerOf(node));
    return ONWARD;
  },
});

export const timingNodes = [delay, setTimer, clearTimer];
