import type { Feature } from '../services';

export const exchangeFeatures: readonly Feature[] = [];
