export {
  cellIdAt,
  countDoodads,
  doodadTransform,
  storedTransformOf,
  withDoodadsAdded,
  withDoodadsRemoved,
} from './doodads';
export type { Mix } from './planter';
export { cellsWithin, DoodadBatch, resolveCells, type SceneCell } from './sceneCell';
