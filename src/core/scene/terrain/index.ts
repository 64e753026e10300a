export { changedGround, groundHeight, groundNormal, heightFinderOf, readGround } from './ground';
export { layersInOrder, MAX_LAYERS, readLayerStack, type Layer } from './layers';
export { raycastGround } from './raycast';
export { changedWater, waterHeight } from './water';
export { readWaterSheet, type WaterSheet } from './waterSheet';
