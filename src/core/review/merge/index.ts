export { cellChange } from './doodadBags';
export type { FileKind } from './links';
export { isChunk } from './mergeTerrain';
export { mergeTexts, type MergedText } from './mergeTexts';
export { readVersions, type NamedText } from './readVersions';
export { conflictsOf, resolveConflicts, type Choice } from './resolve';
export { SIDES, type Three, type Version } from './sides';
