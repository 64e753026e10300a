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
export { cut, paste, readClip, writeClip } from './clip';
export { duplicate } from './copies';
export { withBoxCollider } from './fitCollider';
export { flattenUnder } from './flattenUnder';
export { addEntity, canReparent, group, isGroup, reanchor, reparent, ungroup } from './hierarchy';
export { place } from './place';
export { instancesOfThing, reachedBy } from './reach';
export { broadly, editSelection, ofSameType, THING_TABLES, thingsOf, topmost } from './selection';
export { snapped, Snapping } from './snapping';
export { transform } from './transform';
