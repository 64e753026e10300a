import type { Feature } from '../feature';
import { problems } from './problems';

export const problemsFeatures: readonly Feature[] = [problems];
