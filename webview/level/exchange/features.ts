import type { Feature } from '../feature';

export const exchangeFeatures: readonly Feature[] = [];
