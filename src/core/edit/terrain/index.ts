export { addTerrain, NewTerrain } from './addTerrain';
export { rainJob } from './erosion/rain';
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
  PAINTABLES,
  unusedLook,
  USUAL_LAYERS,
  withFields,
  withLayerMoved,
  withNewPaintable,
  withoutPaintable,
  withPaintable,
  type PaintableTable,
} from './paintable';
