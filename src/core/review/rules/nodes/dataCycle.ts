import type { NodeDoc } from '../../../model/nodes/nodeDoc';
import type { Rule } from '../rule';
import { wiringProblems } from './wiring';

export const dataCycle: Rule<NodeDoc> = {
  id: 'data-cycle',
  description: 'Data wires form a loop, so a node needs its own result.',
  severity: 'error',
  files: ['script', 'generator'],
  check: (_, survey) => wiringProblems(survey, 'data-cycle'),
};
