export {
  groupName,
  groupsByName,
  membersOf,
  withGroup,
  withNewGroup,
  withWeight,
  type Member,
} from './doodadGroups';
export { childrenOf, lineageOf, nameOf, withDescendants, withEntities } from './entities';
export { Environment } from './environment';
export {
  emptyLevel,
  environmentOf,
  levelFormat,
  settingsOf,
  withRootRecord,
  type Level,
} from './level';
export { lightingPresets, type LightingPreset } from './lightingPresets';
export { Settings } from './settings';
export { finishedLevel, placeableLevel } from './usable';
