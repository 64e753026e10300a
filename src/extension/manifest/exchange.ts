import type { Contribution } from './contribution';

export const exchangeContribution: Contribution = {};
