import { Type } from '@sinclair/typebox';
import { boolean, countedBy, flow, IN, PinCount, string } from '../pins';
import { defineNode } from '../scriptNode';

const category = 'Flow';

const branch = defineNode({
  type: 'branch',
  title: 'Branch',
  category,
  description: 'Goes one way or the other.',
  inputs: [IN, boolean('condition', true)],
  outputs: [flow('true'), flow('false')],
  run: (node) => [node.input('condition') ? 'true' : 'false'],
});

const outputCount = PinCount('How many outputs it has.');

const sequence = defineNode({
  type: 'sequence',
  title: 'Sequence',
  category,
  description: 'Runs each output in turn. One that meets a Delay does not hold up the next.',
  settings: Type.Object({ count: outputCount }),
  pinCount: 'count',
  pins: (node) => ({
    inputs: [IN],
    outputs: countedBy(node, outputCount).map((index) => ({
      ...flow(`then${index}`),
      title: `Then ${index}`,
    })),
  }),
  run: (node) => Array.from({ length: node.input<number>('count') }, (_, index) => `then${index}`),
});

const caseCount = PinCount('How many cases it has.');

const switchNode = defineNode({
  type: 'switch',
  title: 'Switch',
  category,
  description:
    'Leaves by the first case that reads the same as the selection, or by Default. The cases start out as 0, 1, 2…',
  settings: Type.Object({ count: caseCount }),
  pinCount: 'count',
  pins: (node) => {
    const cases = countedBy(node, caseCount);
    return {
      inputs: [
        IN,
        string('selection'),
        ...cases.map((index) => ({
          ...string(`value${index}`, `${index}`),
          title: `Value ${index}`,
        })),
      ],
      outputs: [
        ...cases.map((index) => ({ ...flow(`case${index}`), title: `Case ${index}` })),
        flow('default'),
      ],
    };
  },
  run(node) {
    const selection = node.input('selection');
    for (let index = 0; index < node.input<number>('count'); index++) {
      if (node.input(`value${index}`) === selection) return [`case${index}`];
    }
    return ['default'];
  },
});

export const branchingNodes = [branch, sequence, switchNode];
