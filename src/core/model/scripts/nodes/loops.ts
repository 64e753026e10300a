import type { Json } from '../../../records/json';
import { boolean, flow, IN, list, number, result } from '../pins';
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
    node.locals.broken = entry === 'break';
    if (entry === 'break') return;
    const bound = (name: string): number => Math.trunc(node.input<number>(name));
    for (
      let index = bound('firstIndex');
      !node.locals.broken && index <= bound('lastIndex');
      index++
    ) {
      node.output('index', index);
      yield 'loopBody';
    }
    yield 'completed';
  },
});

const forEach = defineNode({
  type: 'forEach',
  title: 'For Each Loop',
  category,
  description: 'Runs its body for each item that the list had at the start, or until Break.',
  inputs: [IN, list('list'), flow('break')],
  outputs: [flow('loopBody'), result('any', 'item'), result('number', 'index'), flow('completed')],
  *run(node, entry) {
    node.locals.broken = entry === 'break';
    if (entry === 'break') return;
    for (const [index, item] of node.input<Json[]>('list').entries()) {
      if (node.locals.broken) break;
      node.output('item', item);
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

export const loopNodes = [forLoop, forEach, whileLoop];
