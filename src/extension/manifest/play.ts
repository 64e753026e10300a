import type { Contribution } from './contribution';

export const playContribution: Contribution = {};
