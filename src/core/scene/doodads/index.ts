export { doodadTransform } from './doodads';
export { DoodadBatch, type SceneCell } from './sceneCell';
