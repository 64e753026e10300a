export { doodadTransform, storedTransformOf } from './doodads';
export { DoodadBatch, type SceneCell } from './sceneCell';
