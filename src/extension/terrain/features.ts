import type { Feature } from '../services';
import { importHeightmap } from './importHeightmap';

export const terrainFeatures: readonly Feature[] = [importHeightmap];
