import type { Feature } from '../services';
import { generatorRuns } from './generatorRuns';
import { newGenerator } from './newGenerator';
import { nodeEditor } from './nodeEditor';

export const nodesFeatures: readonly Feature[] = [nodeEditor, newGenerator, generatorRuns];
