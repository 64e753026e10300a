export { gatherModel } from './companions';
export { ImageCache } from './images';
export { kitFiles, pieceName } from './kitFiles';
export { canSpawn, loadCollisionModels } from './loadCollision';
export {
  clipName,
  describeModelError,
  IMAGE_EXTENSIONS,
  isFbx,
  isImage,
  MODEL_EXTENSIONS,
} from './modelFiles';
export { drawnNodes } from './namedNodes';
export { partForFile } from './partForFile';
export type { LoadDraco } from './readModel';
export {
  floatsOf,
  geometryOf,
  instanceMatrices,
  morphWeightsOf,
  restPose,
  shownNodes,
} from './restPose';
export {
  cutOutGeometry,
  shapeColors,
  shapeTriangles,
  STAND_IN,
  type CutOut,
  type ShapePart,
} from './shapes';
export { vertexCount, type Geometry, type Surface } from './surface';
