import type { Contribution } from './contribution';

export const libraryContribution: Contribution = {};
