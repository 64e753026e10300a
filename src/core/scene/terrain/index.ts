export { changedGround, groundHeight, groundNormal, readGround } from './ground';
export { areaOfChangedGround } from './groundChange';
export { detailOf } from './layerDetail';
export { changedLayers, layersInOrder, MAX_LAYERS, readLayerStack, type Layer } from './layers';
export { raycastGround } from './raycast';
export { changedWater, waterHeight } from './water';
export { readWaterSheet, type WaterSheet } from './waterSheet';
