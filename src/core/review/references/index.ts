export { planRenameOf, RENAMABLE } from './commandLineNames';
export { describeUsers, planDeletion, type Deletion } from './deletion';
export { planMoves } from './moves';
export { chained, planAfterMoves } from './pastMoves';
export { assertComplete, fewEdits, movedPath, type Move, type Plan } from './plan';
export { levelsReachedBy } from './prefabReach';
export type { Name, Reference } from './reference';
export { ReferenceIndex, type FileReference } from './referenceIndex';
export { isBuiltIn, planRename } from './rename';
