export {
  groupName,
  groupsByName,
  membersOf,
  withGroup,
  withNewGroup,
  withWeight,
  type Member,
} from './doodadGroups';
export { withoutNotes } from './editorOnly';
export {
  childrenOf,
  entityName,
  lineageOf,
  nameOf,
  withDescendants,
  withEntities,
} from './entities';
export { Environment } from './environment';
export { layerOfDoodadKind, withLayer } from './layerMembers';
export {
  emptyLevel,
  environmentOf,
  levelFormat,
  settingsOf,
  withRootRecord,
  type Level,
} from './level';
export { levelParts } from './levelParts';
export { lightingPresets, type LightingPreset } from './lightingPresets';
export { headlineOf, PinnedNote } from './pinnedNotes';
export { prefabOf, withPrefab } from './prefabOf';
export { erasureIdsOf, scatterRuleName, scatterRulesInOrder } from './scatterRules';
export { Settings } from './settings';
export { finishedLevel, placeableLevel } from './usable';
