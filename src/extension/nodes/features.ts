import type { Feature } from '../services';

export const nodesFeatures: readonly Feature[] = [];
