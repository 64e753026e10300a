import { defineNode } from '../scriptNode';

export const reroute = defineNode({
  type: 'reroute',
  title: 'Reroute',
  category: 'Layout',
  description: 'Bends a wire, and changes nothing.',
  inputs: [{ name: 'in', type: 'pass', title: '' }],
  outputs: [{ name: 'out', type: 'pass', title: '' }],
  run: () => ['out'],
  compute: (node) => node.input('in'),
});
