import type { Feature } from '../feature';
import { play } from './play';

export const playFeatures: readonly Feature[] = [play];
