export { doodadTransform, storedTransformOf } from './doodads';
export { cellsWithin, DoodadBatch, type SceneCell } from './sceneCell';
