import { registryList } from '../../base/registry';
import { branchingNodes } from './nodes/branching';
import { characterNodes } from './nodes/characters';
import { componentNodes } from './nodes/components';
import { entityNodes } from './nodes/entities';
import { eventNodes } from './nodes/events';
import { findingNodes } from './nodes/finding';
import { functionNodes } from './nodes/functions';
import { gameNodes } from './nodes/game';
import { latchNodes } from './nodes/latches';
import { listNodes } from './nodes/lists';
import { logicNodes } from './nodes/logic';
import { loopNodes } from './nodes/loops';
import { mathsNodes } from './nodes/maths';
import { missionNodes } from './nodes/missions';
import { movementNodes } from './nodes/movement';
import { reroute } from './nodes/reroute';
import { stringNodes } from './nodes/strings';
import { structNodes } from './nodes/structs';
import { timingNodes } from './nodes/timing';
import { variableNodes } from './nodes/variables';
import { vectorNodes } from './nodes/vectors';
import type { ScriptNode } from './scriptNode';

export const scriptNodes = registryList<ScriptNode>('scriptNodes', ({ type }) => type, [
  ...eventNodes,
  ...branchingNodes,
  ...loopNodes,
  ...latchNodes,
  ...timingNodes,
  ...variableNodes,
  ...functionNodes,
  ...gameNodes,
  ...missionNodes,
  ...findingNodes,
  ...entityNodes,
  ...characterNodes,
  ...movementNodes,
  ...componentNodes,
  ...mathsNodes,
  ...logicNodes,
  ...vectorNodes,
  ...stringNodes,
  ...listNodes,
  ...structNodes,
  reroute,
]);
