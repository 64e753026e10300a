import type { Feature } from '../services';

export const reviewFeatures: readonly Feature[] = [];
