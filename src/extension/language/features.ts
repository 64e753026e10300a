import type { Feature } from '../services';

export const languageFeatures: readonly Feature[] = [];
