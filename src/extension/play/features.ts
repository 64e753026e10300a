import type { Feature } from '../services';

export const playFeatures: readonly Feature[] = [];
