import type { Feature } from '../services';

export const libraryFeatures: readonly Feature[] = [];
