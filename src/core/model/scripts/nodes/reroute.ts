import { reroute as definition } from '../../nodes/reroute';
import { defineNode } from '../scriptNode';

export const reroute = defineNode({
  ...definition,
  run: () => ['out'],
  compute: (node) => node.input('in'),
});
