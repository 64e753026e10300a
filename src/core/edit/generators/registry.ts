import { registryList } from '../../base/registry';
import { reroute } from '../../model/nodes/reroute';
import type { GeneratorNode } from './generatorNode';
import { arithmeticNodes } from './nodes/arithmetic';
import { domainNodes } from './nodes/domains';
import { levelNodes } from './nodes/levelSources';
import { noiseNodes } from './nodes/noises';
import { outputNodes } from './nodes/outputs';
import { shapingNodes } from './nodes/shaping';
import { sourceNodes } from './nodes/sources';

export const generatorNodes = registryList<GeneratorNode>('generatorNodes', ({ type }) => type, [
  ...noiseNodes,
  ...sourceNodes,
  ...levelNodes,
  ...shapingNodes,
  ...domainNodes,
  ...outputNodes,
  ...arithmeticNodes,
  reroute,
]);
