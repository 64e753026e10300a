import type { Feature } from '../services';
import { autosave } from './autosave';
import { autosaveHistory } from './autosaveHistory';
import { comparisons } from './comparisons';
import { conflicts } from './conflicts';
import { diskChanges } from './diskChanges';
import { gitSetup } from './gitSetup';
import { mergeWatches } from './mergeWatch';
import { oldVersions } from './oldVersions';
import { stagedWarnings } from './stagedWarnings';

export const reviewFeatures: readonly Feature[] = [
  oldVersions,
  comparisons,
  conflicts,
  gitSetup,
  autosave,
  autosaveHistory,
  diskChanges,
  mergeWatches,
  stagedWarnings,
];
