import type { Contribution } from './contribution';

export const terrainContribution: Contribution = {};
