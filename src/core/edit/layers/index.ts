export {
  countByLayer,
  layerKeyOf,
  layerKeyOfKind,
  thingsInLayer,
  unlayeredKey,
  type LayerCounts,
} from './contents';
export { moveToLayer, withNewLayer, withoutLayer } from './layerEdits';
export { layerName, layerOfThing, layersByName } from './membership';
