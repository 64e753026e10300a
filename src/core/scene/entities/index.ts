export { hasSameOutline, matching, outlineOf, unfolded, type OutlineRow } from './outline';
export { worldTransform } from './placement';
export { visualsOf, type Look } from './visuals';
export { UNIT_BOX, wireframesOf } from './wireframes';
