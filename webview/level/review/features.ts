import type { Feature } from '../feature';
import { review } from './review';

export const reviewFeatures: readonly Feature[] = [review];
