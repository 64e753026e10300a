export { describeChanges, describeReach, summarise } from './describeChanges';
export { describeConflicts, type Decision } from './describeConflicts';
export { keyOfEntry, type Comparison, type DiffEntry, type Verb } from './entry';
export { revertEntry } from './revert';
export { forChangedSamples } from './samples';
