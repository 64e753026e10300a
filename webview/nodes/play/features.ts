import type { Feature } from '../feature';
import { debugging } from './debugging';

export const playFeatures: readonly Feature[] = [debugging];
