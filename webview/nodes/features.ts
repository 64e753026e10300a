import type { Feature } from './feature';

export const features: readonly Feature[] = [];
