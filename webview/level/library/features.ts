import type { Feature } from '../feature';
import { library } from './library';

export const libraryFeatures: readonly Feature[] = [library];
