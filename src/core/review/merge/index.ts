export { cellChange, type CellChange } from './doodadBags';
export type { FileKind } from './links';
export { isChunk } from './mergeTerrain';
export { mergeTexts, type MergedText } from './mergeTexts';
export { readVersions, type NamedText } from './readVersions';
export { keepingComments } from './rename';
export { conflictsOf, renamesChosen, resolveConflicts, type Choice } from './resolve';
export { resolveText } from './resolveText';
export { SIDES, type Three, type Version } from './sides';
