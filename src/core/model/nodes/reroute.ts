import type { NodeDefinition } from './nodeDefinition';

export const reroute: NodeDefinition = {
  type: 'reroute',
  title: 'Reroute',
  category: 'Layout',
  description: 'Passes on what it is given, to lead a wire around other nodes.',
  pins: () => ({
    inputs: [{ name: 'in', type: 'pass', title: '' }],
    outputs: [{ name: 'out', type: 'pass', title: '' }],
  }),
};
