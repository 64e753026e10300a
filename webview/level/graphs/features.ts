import type { Feature } from '../feature';
import { graphs } from './graphs';

export const graphsFeatures: readonly Feature[] = [graphs];
