import { boolean, flow, IN, number, result } from '../pins';
import { defineNode } from '../scriptNode';

const category = 'Flow';

const forLoop = defineNode({
  type: 'forLoop',
  title: 'For Loop',
  category,
  description:
    'Runs its body for each whole number from the first index to the last, both included, or until Break.',
  inputs: [IN, number('firstIndex'), number('lastIndex'), flow('break')],
  outputs: [flow('loopBody'), result('number', 'index'), flow('completed')],
  *run(node, entry) {
    node.memory.broken = entry === 'break';
    if (entry === 'break') return;
    const bound = (name: string): number => Math.trunc(node.input<number>(name));
    for (
      let index = bound('firstIndex');
      !node.memory.broken && index <= bound('lastIndex');
      index++
    ) {
      node.output('index', index);
      yield 'loopBody';
    }
    yield 'completed';
  },
});

const whileLoop = defineNode({
  type: 'whileLoop',
  title: 'While Loop',
  category,
  description: 'Runs its body for as long as the condition holds, all within one tick.',
  inputs: [IN, boolean('condition')],
  outputs: [flow('loopBody'), flow('completed')],
  *run(node) {
    while (node.input('condition')) yield 'loopBody';
    yield 'completed';
  },
});

export const loopNodes = [forLoop, whileLoop];
