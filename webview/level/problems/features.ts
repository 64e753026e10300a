import type { Feature } from '../feature';

export const problemsFeatures: readonly Feature[] = [];
