import type { Feature } from '../feature';

export const graphsFeatures: readonly Feature[] = [];
