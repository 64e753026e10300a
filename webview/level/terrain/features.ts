import type { Feature } from '../feature';
import { terrain } from './terrain';

export const terrainFeatures: readonly Feature[] = [terrain];
