export { addTerrain, NewTerrain } from './addTerrain';
export { Constraint } from './constraint';
export {
  masksByName,
  roleOf,
  withoutLostMasks,
  withRole,
  type MaskRole,
  type NamedMask,
} from './masks';
export {
  channelOf,
  findPaintable,
  mapWeights,
  newPaintableId,
  PAINTABLES,
  unusedLook,
  USUAL_LAYERS,
  withFields,
  withLayerMoved,
  withoutPaintable,
  withPaintable,
  type PaintableTable,
} from './paintable';
