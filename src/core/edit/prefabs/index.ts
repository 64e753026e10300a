export { additionsAt, applyAddition } from './additions';
export { InstanceSite } from './inPlace';
export {
  hasOwnBehaviour,
  instanceAt,
  instancesByPrefab,
  placeablePrefabs,
  replaceWithPrefab,
  type Placeable,
} from './instances';
export { makePrefab, type MadePrefab } from './makePrefab';
export { movePivot, type LevelFile } from './movePivot';
export { applyOverride, overridesAt, revertOverride, type OverrideRef } from './overrides';
export { storeEdits } from './storeEdits';
export { unpackInstance } from './unpack';
