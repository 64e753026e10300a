import type { Feature } from '../feature';

export const reviewFeatures: readonly Feature[] = [];
