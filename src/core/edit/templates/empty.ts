import { emptyLevel } from '../../model/level/level';
import type { Template } from './template';

export const empty: Template = {
  id: 'empty',
  description: 'No terrain: an endless floor at height 0',
  bytesPerSample: 0,
  create: () => emptyLevel,
};
