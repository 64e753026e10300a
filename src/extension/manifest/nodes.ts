import type { Contribution } from './contribution';

export const nodesContribution: Contribution = {};
