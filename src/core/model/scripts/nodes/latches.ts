import { boolean, flow, IN, result } from '../pins';
import { defineNode } from '../scriptNode';

const category = 'Flow';

const doOnce = defineNode({
  type: 'doOnce',
  title: 'Do Once',
  category,
  description: 'Lets the flow through once, and again only after Reset.',
  inputs: [IN, flow('reset'), boolean('startClosed')],
  outputs: [flow('completed')],
  run(node, entry) {
    const closed = node.memory.closed ?? node.input('startClosed');
    node.memory.closed = entry !== 'reset';
    return entry === 'reset' || closed ? [] : ['completed'];
  },
});

const gate = defineNode({
  type: 'gate',
  title: 'Gate',
  category,
  description: 'Lets the flow from Enter through while it is open.',
  inputs: [
    flow('enter'),
    flow('open'),
    flow('close'),
    flow('toggle'),
    boolean('startClosed', true),
  ],
  outputs: [flow('exit')],
  run(node, entry) {
    const closed = node.memory.closed ?? node.input('startClosed');
    if (entry === 'enter') return closed ? [] : ['exit'];
    node.memory.closed = entry === 'toggle' ? !closed : entry === 'close';
    return [];
  },
});

const flipFlop = defineNode({
  type: 'flipFlop',
  title: 'Flip Flop',
  category,
  description: 'Leaves by A the first time, by B the second, and so on.',
  inputs: [IN],
  outputs: [flow('a'), flow('b'), { ...result('boolean', 'isA'), title: 'Is A' }],
  run(node) {
    const isA = (node.memory.isA = !node.memory.isA);
    node.output('isA', isA);
    return [isA ? 'a' : 'b'];
  },
});

export const latchNodes = [doOnce, gate, flipFlop];
