export {
  align,
  distribute,
  drop,
  leaning,
  movesOf,
  shift,
  snapToGrid,
  standingHeight,
  type Bounds,
  type Support,
} from './arrange';
export { paste, readClip, writeClip } from './clip';
export {
  addComponent,
  freeComponentId,
  isInherited,
  overriddenFields,
  removeComponent,
  removedComponents,
  resetOverride,
  setField,
  sharedComponents,
} from './componentEdits';
export { duplicate, type Insertion } from './copies';
export { addEntity, canReparent, group, reanchor, reparent, ungroup } from './hierarchy';
export { place } from './place';
export {
  broadly,
  editSelection,
  ofSameType,
  THING_TABLES,
  thingsOf,
  topmost,
  type ThingTable,
} from './selection';
export { snapped, Snapping } from './snapping';
export { transform } from './transform';
