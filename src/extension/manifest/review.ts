import type { Contribution } from './contribution';

export const reviewContribution: Contribution = {};
